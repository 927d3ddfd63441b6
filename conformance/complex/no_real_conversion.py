# A complex number does not convert to int or float.
# level: language
# needs:
# exercises: complex_abs
# since:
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
