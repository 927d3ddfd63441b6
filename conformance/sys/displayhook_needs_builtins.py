# The display hook cannot bind _ once builtins has left sys.modules.
# level: detail
# needs: del, exceptions, import sys, builtin RuntimeError
# exercises: sys_displayhook
# since: 3.9
import sys
del sys.modules["builtins"]
try:
    sys.displayhook(1)
except RuntimeError as e:
    print(e)
