# Without sys.excepthook, the exception is still reported.
# level: detail
# needs: del, exceptions, import sys, builtin KeyError
# exercises: _PyErr_PrintEx
# since: 3.9
import sys
del sys.excepthook
raise KeyError("original")
