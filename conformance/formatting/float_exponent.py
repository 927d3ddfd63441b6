# The type e carries into the exponent when it rounds up.
# level: language
# needs: floats, builtin format
# exercises: format_float_short
# since: 3.9
print(format(9.996, ".2e"), format(0.0, "E"), format(5e-324, ".0e"), format(-12345.0, ".1e"))
