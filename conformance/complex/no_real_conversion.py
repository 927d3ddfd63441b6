# A complex number does not convert to int or float.
# level: language
# needs: exceptions, complex, builtin TypeError, builtin float, builtin int, builtin round
# exercises: complex_abs
# since: 3.9
try:
    int(1 + 0j)
except TypeError:
    print("TypeError")
try:
    float(1 + 0j)
except TypeError:
    print("TypeError")
try:
    round(1 + 0j)
except TypeError:
    print("TypeError")
