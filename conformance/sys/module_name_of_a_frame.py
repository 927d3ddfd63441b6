# _getframemodulename reads the function's __module__, and gives None past the last frame.
# level: detail
# needs: functions, import sys
# exercises: sys__getframemodulename_impl
# since: 3.12
import sys
def f():
    return sys._getframemodulename(), sys._getframemodulename(1), sys._getframemodulename(9)
f.__module__ = "elsewhere"
print(f())
