# sys.excepthook gets the uncaught exception, which is also left in sys.last_exc.
# level: detail
# needs:
# exercises: _PyErr_PrintEx
# since:
import sys
sys.excepthook = lambda t, v, tb: print(t.__name__, v, tb.tb_lineno, sys.last_exc is v)
raise KeyError("k")
