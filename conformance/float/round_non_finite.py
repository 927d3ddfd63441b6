# Infinity and NaN survive rounding to places, but have no nearest int.
# level: language
# needs:
# exercises: float___round___impl
# since:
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
