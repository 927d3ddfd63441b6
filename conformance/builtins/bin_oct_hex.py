# bin, oct and hex put the sign before the prefix and refuse floats.
# level: language
# needs: exceptions, floats, big-ints, builtin TypeError, builtin bin, builtin hex, builtin oct
# exercises: PyNumber_ToBase
# since: 3.9
print(bin(-5), oct(-8), hex(-255), bin(0), hex(True), hex(2 ** 64))
try:
    hex(1.0)
except TypeError:
    print("TypeError")
