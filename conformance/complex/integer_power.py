# Small whole powers are exact.
# level: detail
# needs: complex
# exercises: c_powi
# since: 3.9
print((1 + 1j) ** 2, (1 + 1j) ** 8, (1 + 1j) ** -2, 1j**3 == -1j)
