# Half the smallest subnormal is the border of zero.
# level: language
# needs:
# exercises: PyOS_string_to_double
# since:
print(
    float("2.4703282292062327e-324"),
    float("2.4703282292062328e-324"),
    float("2.2250738585072011e-308"),
)
