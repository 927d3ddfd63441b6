# The default stands in for a size that cannot be had by reason of a TypeError.
# level: detail
# needs: functions, classes, exceptions, import sys, builtin ValueError
# exercises: sys_getsizeof, _PySys_GetSizeOf
# since: 3.9
import sys
class NoSize:
    __sizeof__ = None
class Negative:
    def __sizeof__(self):
        return -1
print(sys.getsizeof(NoSize(), "default"))
try:
    sys.getsizeof(Negative(), "default")
except ValueError as e:
    print(e)
