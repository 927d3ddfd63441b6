# | treats negative values as endless two's complement.
# level: language
# needs:
# exercises: long_bitwise
# since:
a = 2**70 + 12
b = 2**65 + 10
print(-a | b, a | -b, -a | -b, -1 | a, a | 1)
