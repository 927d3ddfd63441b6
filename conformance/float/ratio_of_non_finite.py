# Infinity and NaN have no ratio.
# level: language
# needs: exceptions, builtin OverflowError, builtin ValueError, builtin float
# exercises: float_as_integer_ratio_impl
# since: 3.9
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
