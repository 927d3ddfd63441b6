# Complex numbers have no floor division and no modulus.
# level: language
# needs: exceptions, complex, builtin TypeError, builtin ValueError, builtin divmod, builtin pow
# exercises: complex_pow
# since: 3.9
try:
    1j // 1
except TypeError:
    print("TypeError")
try:
    1j % 1
except TypeError:
    print("TypeError")
try:
    divmod(1j, 1)
except TypeError:
    print("TypeError")
try:
    pow(1j, 2, 3)
except ValueError:
    print("ValueError")
