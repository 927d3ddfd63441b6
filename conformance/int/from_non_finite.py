# Infinity overflows, and NaN is a bad value.
# level: language
# needs:
# exercises: PyLong_FromDouble
# since:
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
