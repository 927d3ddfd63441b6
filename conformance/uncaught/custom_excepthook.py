# sys.excepthook gets the uncaught exception, which is also left in sys.last_exc.
# level: detail
# needs: lambda, exceptions, import sys, builtin KeyError
# exercises: _PyErr_PrintEx
# since: 3.12
import sys
sys.excepthook = lambda t, v, tb: print(t.__name__, v, tb.tb_lineno, sys.last_exc is v)
raise KeyError("k")
