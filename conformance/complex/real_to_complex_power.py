# An int or a float can be raised to a complex power.
# level: language
# needs:
# exercises: complex_pow
# since:
z = 2**1j
print(round(z.real, 9), round(z.imag, 9), 2.0 ** (2 + 0j))
