# bin, oct and hex put the sign before the prefix and refuse floats.
# level: language
# needs:
# exercises: PyNumber_ToBase
# since:
print(bin(-5), oct(-8), hex(-255), bin(0), hex(True), hex(2 ** 64))
try:
    hex(1.0)
except TypeError:
    print("TypeError")
