# Infinity overflows, and NaN is a bad value.
# level: language
# needs: exceptions, builtin OverflowError, builtin ValueError, builtin float, builtin int
# exercises: PyLong_FromDouble
# since: 3.9
NAN = float("nan")
INF = float("inf")
try:
    int(INF)
except OverflowError:
    print("OverflowError")
try:
    int(NAN)
except ValueError:
    print("ValueError")
