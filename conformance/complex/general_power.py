# A complex exponent goes through the polar form.
# level: language
# needs: floats, complex, builtin round
# exercises: _Py_c_pow
# since: 3.9
z = (1 + 2j) ** (0.5 - 1j)
print(round(z.real, 9), round(z.imag, 9), round((1j**1j).real, 9))
