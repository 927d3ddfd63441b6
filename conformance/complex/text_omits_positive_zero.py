# The real part is left out only when it is positive zero.
# level: language
# needs: floats, builtin complex
# exercises: complex_repr
# since: 3.9
print(complex(0, 1), complex(-0.0, 1), complex(0, -0.0), complex(1, 0))
