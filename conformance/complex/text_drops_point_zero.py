# Whole parts print without a fraction.
# level: detail
# needs:
# exercises: complex_repr
# since:
print(complex(1e15, 1e16), complex(0.1, -1e-5))
