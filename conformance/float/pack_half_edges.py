# A half rounds up through the subnormal and exponent borders.
# level: detail
# needs: exceptions, floats, import struct, builtin OverflowError, builtin float
# exercises: PyFloat_Pack2
# since: 3.9
import struct

NAN = float("nan")
INF = float("inf")
for x in 2.0**-25, 2.0**-25 * 1.01, 2.0**-14 * 0.9999, 1.9999, 65519.0, -INF, NAN:
    print(struct.pack(">e", x).hex())
try:
    struct.pack(">e", 65520.0)
except OverflowError as e:
    print(e)
