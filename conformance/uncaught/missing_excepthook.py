# Without sys.excepthook, the exception is still reported.
# level: detail
# needs:
# exercises: _PyErr_PrintEx
# since:
import sys
del sys.excepthook
raise KeyError("original")
