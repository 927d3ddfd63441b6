# Zero has a power only for a real exponent that is not negative.
# level: language
# needs: exceptions, floats, complex, builtin ZeroDivisionError
# exercises: _Py_c_pow
# since: 3.9
print(0j**0, 0j**2.5)
try:
    0j**-1
except ZeroDivisionError:
    print("ZeroDivisionError")
try:
    0j**1j
except ZeroDivisionError:
    print("ZeroDivisionError")
