# Floats have no bit operations and are no index.
# level: language
# needs:
# exercises: float_neg
# since:
x = 1.0
try:
    ~x
except TypeError:
    print("TypeError")
try:
    x & 1
except TypeError:
    print("TypeError")
try:
    x << 1
except TypeError:
    print("TypeError")
try:
    hex(x)
except TypeError:
    print("TypeError")
