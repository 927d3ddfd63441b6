# Each part of a complex number may be infinite or NaN.
# level: language
# needs: builtin complex, builtin float, builtin format
# exercises: format_complex_internal
# since: 3.9
NAN = float("nan")
INF = float("inf")
print(
    format(complex(INF, NAN), "F"),
    format(complex(-INF, -INF), "*>12"),
    complex(NAN, 1),
    complex(0, INF),
)
