# A float is its own real part and conjugate.
# level: language
# needs: floats
# exercises: float_getreal
# since: 3.9
x = -2.5
print(x.real, x.imag, x.conjugate())
