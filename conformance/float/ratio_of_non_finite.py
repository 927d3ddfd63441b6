# Infinity and NaN have no ratio.
# level: language
# needs:
# exercises: float_as_integer_ratio_impl
# since:
NAN = float("nan")
INF = float("inf")
try:
    INF.as_integer_ratio()
except OverflowError:
    print("OverflowError")
try:
    NAN.as_integer_ratio()
except ValueError:
    print("ValueError")
