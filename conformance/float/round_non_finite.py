# Infinity and NaN survive rounding to places, but have no nearest int.
# level: language
# needs: exceptions, builtin OverflowError, builtin ValueError, builtin float, builtin round
# exercises: float___round___impl
# since: 3.9
NAN = float("nan")
INF = float("inf")
print(round(INF, 1), round(NAN, 0))
try:
    round(INF)
except OverflowError:
    print("OverflowError")
try:
    round(NAN)
except ValueError:
    print("ValueError")
