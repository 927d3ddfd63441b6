# Complex numbers have no floor division and no modulus.
# level: language
# needs:
# exercises: complex_pow
# since:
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
