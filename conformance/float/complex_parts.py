# A float is its own real part and conjugate.
# level: language
# needs:
# exercises: float_getreal
# since:
x = -2.5
print(x.real, x.imag, x.conjugate())
