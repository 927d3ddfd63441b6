# When sys.excepthook fails, both errors are reported and the status is still 1.
# level: detail
# needs:
# exercises: _PyErr_PrintEx
# since:
import sys
def hook(*a):
    print("hook")
    raise ValueError("in hook")
sys.excepthook = hook
raise KeyError("original")
