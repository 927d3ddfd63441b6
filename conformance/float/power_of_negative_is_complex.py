# A negative base with a fractional exponent gives a complex number.
# level: language
# needs: floats, builtin complex, builtin round, builtin type
# exercises: float_pow
# since: 3.9
z = (-4.0) ** 0.5
print(type(z) is complex, round(z.imag, 9), (-2.0) ** 3.0)
