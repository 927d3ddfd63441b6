# Whole exponents above 100 go through the polar form.
# level: detail
# needs: floats, complex
# exercises: complex_pow
# since: 3.9
print(1j**100, 1j**101, 1j**-100, 1j**4.0)
