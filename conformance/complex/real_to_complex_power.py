# An int or a float can be raised to a complex power.
# level: language
# needs: floats, complex, builtin round
# exercises: complex_pow
# since: 3.9
z = 2**1j
print(round(z.real, 9), round(z.imag, 9), 2.0 ** (2 + 0j))
