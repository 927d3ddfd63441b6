# Whole parts print without a fraction.
# level: detail
# needs: floats, builtin complex
# exercises: complex_repr
# since: 3.9
print(complex(1e15, 1e16), complex(0.1, -1e-5))
