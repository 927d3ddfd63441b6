# Sums, products and quotients overflow to infinity.
# level: language
# needs:
# exercises: float_mul
# since:
print(1e308 + 1e308, -1e308 * 10, 1e308 / 1e-10)
