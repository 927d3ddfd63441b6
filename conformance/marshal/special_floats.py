# Signed zeros, infinities and NaN survive.
# level: detail
# needs: floats, import marshal, builtin complex, builtin float
# exercises: w_float_bin
# since: 3.9
import marshal

NAN = float("nan")
INF = float("inf")
print(marshal.loads(marshal.dumps([-0.0, INF, NAN, 5e-324, complex(-0.0, -INF)])))
