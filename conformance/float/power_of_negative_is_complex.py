# A negative base with a fractional exponent gives a complex number.
# level: language
# needs:
# exercises: float_pow
# since:
z = (-4.0) ** 0.5
print(type(z) is complex, round(z.imag, 9), (-2.0) ** 3.0)
