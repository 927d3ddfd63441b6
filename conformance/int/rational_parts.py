# An int is its own real part and numerator.
# level: language
# needs:
# exercises: long_long_getter
# since: 3.9
n = -7
print(n.real, n.imag, n.numerator, n.denominator, n.conjugate(), n.as_integer_ratio())
