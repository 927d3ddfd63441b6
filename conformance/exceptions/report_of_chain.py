# The report prints a cause, then a context, with their linking sentences.
# level: detail
# needs: exception-chaining, import sys, builtin KeyError, builtin OSError, builtin ValueError, builtin type
# exercises: _PyErr_Display
# since: 3.9
import sys
sys.stderr = sys.stdout
a, b, c = KeyError("a"), ValueError(), OSError("c")
c.__context__, b.__cause__ = b, a
sys.excepthook(type(c), c, None)
