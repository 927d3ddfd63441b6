# Shifting out every bit leaves 0 or -1.
# level: language
# needs: big-ints
# exercises: long_rshift
# since: 3.9
print(5 >> 64, -5 >> 64, 2**70 >> 71, -(2**70) >> 200)
