# float_info describes IEEE doubles, in a sequence of fixed length.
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
