# Sums, products and quotients overflow to infinity.
# level: language
# needs: floats
# exercises: float_mul
# since: 3.9
print(1e308 + 1e308, -1e308 * 10, 1e308 / 1e-10)
