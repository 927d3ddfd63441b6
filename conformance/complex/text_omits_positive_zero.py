# The real part is left out only when it is positive zero.
# level: language
# needs:
# exercises: complex_repr
# since:
print(complex(0, 1), complex(-0.0, 1), complex(0, -0.0), complex(1, 0))
