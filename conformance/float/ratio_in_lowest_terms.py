# as_integer_ratio is exact, with a positive denominator.
# level: language
# needs: floats
# exercises: float_as_integer_ratio_impl
# since: 3.9
print(
    (0.1).as_integer_ratio(),
    (-0.75).as_integer_ratio(),
    (-0.0).as_integer_ratio(),
    (1e20).as_integer_ratio(),
)
