# The type f never uses an exponent.
# level: language
# needs: floats, builtin format
# exercises: format_float_internal
# since: 3.9
print(format(1e20, "f"), format(1e-7, "f"), format(9.996, ".2f"), format(0.5, ".0f"))
