# float_info describes IEEE doubles, and cannot be instantiated.
# level: detail
# needs:
# exercises: PyFloat_GetInfo
# since:
import sys

print(tuple(sys.float_info))
try:
    type(sys.float_info)(())
except TypeError as e:
    print(e)
