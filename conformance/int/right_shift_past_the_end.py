# Shifting out every bit leaves 0 or -1.
# level: language
# needs:
# exercises: long_rshift
# since:
print(5 >> 64, -5 >> 64, 2**70 >> 71, -(2**70) >> 200)
