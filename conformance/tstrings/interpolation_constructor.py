# An interpolation can be made from a value, with a valid conversion.
# level: language
# needs: exceptions, t-strings, builtin ValueError, builtin type
# exercises: interpolation_new_impl
# since: 3.14
Interpolation = type(t"{0}".interpolations[0])
i = Interpolation(5)
print([i.value, i.expression, i.conversion, i.format_spec])
try:
    Interpolation(5, "x", "q")
except ValueError:
    print("ValueError")
