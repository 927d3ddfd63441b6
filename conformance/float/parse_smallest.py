# Half the smallest subnormal is the border of zero.
# level: language
# needs: builtin float
# exercises: PyOS_string_to_double
# since: 3.9
print(
    float("2.4703282292062327e-324"),
    float("2.4703282292062328e-324"),
    float("2.2250738585072011e-308"),
)
