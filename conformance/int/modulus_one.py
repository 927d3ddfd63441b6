# Everything is zero modulo one.
# level: language
# needs:
# exercises: long_pow
# since:
print(pow(5, 0, 1), pow(5, 0, -1), pow(0, -1, 1), pow(5, 0, -3))
