# Text rounds to the largest float up to half a step above it.
# level: language
# needs: builtin float
# exercises: PyOS_string_to_double
# since: 3.9
print(float("1.7976931348623158e308"), float("1.7976931348623159e308"))
