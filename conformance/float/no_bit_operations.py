# Floats have no bit operations and are no index.
# level: language
# needs: exceptions, floats, builtin TypeError, builtin hex
# exercises: float_neg
# since: 3.9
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
