# getsizeof adds the collector's header to __sizeof__, and its default answers only a TypeError.
# level: detail
# needs: functions, classes, import sys
# exercises: _PySys_GetSizeOf
# since: 3.11
import sys


class Sized:
    def __init__(self, size):
        self.size = size

    def __sizeof__(self):
        return self.size


print(sys.getsizeof(Sized(10)), sys.getsizeof(Sized("x"), "default"))
sys.getsizeof(Sized(-1), "default")
