# A right shift rounds down.
# level: language
# needs: big-ints
# exercises: long_rshift1
# since: 3.9
print(-1 >> 1, -5 >> 1, (-(2**90) - 1) >> 30, -(2**90) >> 30, (2**90 - 1) >> 60)
