# Small whole powers are exact.
# level: language
# needs:
# exercises: c_powi
# since:
print((1 + 1j) ** 2, (1 + 1j) ** 8, (1 + 1j) ** -2, 1j**3 == -1j)
