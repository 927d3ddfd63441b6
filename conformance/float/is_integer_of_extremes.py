# Large floats are integers, and infinity and NaN are not.
# level: language
# needs: floats, builtin float
# exercises: float_is_integer_impl
# since: 3.9
NAN = float("nan")
INF = float("inf")
print(
    (1e300).is_integer(),
    (-0.0).is_integer(),
    (0.5).is_integer(),
    INF.is_integer(),
    NAN.is_integer(),
)
