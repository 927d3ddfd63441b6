# A right shift rounds down.
# level: language
# needs:
# exercises: long_rshift1
# since:
print(-1 >> 1, -5 >> 1, (-(2**90) - 1) >> 30, -(2**90) >> 30, (2**90 - 1) >> 60)
