# float_info describes IEEE doubles, in a sequence of fixed length.
# level: detail
# needs: exceptions, import sys, builtin TypeError, builtin tuple, builtin type
# exercises: PyFloat_GetInfo
# since: 3.9
import sys

print(tuple(sys.float_info))
try:
    type(sys.float_info)(())
except TypeError as e:
    print(e)
