# & treats negative values as endless two's complement.
# level: language
# needs: big-ints
# exercises: long_bitwise
# since: 3.9
a = 2**70 + 12
b = 2**65 + 10
print(-a & b, a & -b, -a & -b, -1 & a, -a & 255)
