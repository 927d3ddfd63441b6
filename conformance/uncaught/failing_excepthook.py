# When sys.excepthook fails, both errors are reported and the status is still 1.
# level: detail
# needs: functions, variadic-parameters, exceptions, import sys, builtin KeyError, builtin ValueError
# exercises: _PyErr_PrintEx
# since: 3.9
import sys
def hook(*a):
    print("hook")
    raise ValueError("in hook")
sys.excepthook = hook
raise KeyError("original")
