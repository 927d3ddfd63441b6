# A power too large raises.
# level: language
# needs: exceptions, floats, complex, builtin OverflowError
# exercises: complex_pow
# since: 3.9
try:
    (1e200 + 1j) ** 2.5
except OverflowError:
    print("OverflowError")
