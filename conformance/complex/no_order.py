# Complex numbers are not ordered, even on the real axis.
# level: language
# needs: exceptions, complex, builtin TypeError
# exercises: complex_richcompare
# since: 3.9
try:
    1 + 0j < 2 + 0j
except TypeError:
    print("TypeError")
try:
    1 >= 0j
except TypeError:
    print("TypeError")
