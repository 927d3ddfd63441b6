# A huge value times a much shorter one is exact.
# level: language
# needs: big-ints
# exercises: k_lopsided_mul
# since: 3.9
print((3**20000 * -(5**1100)) % (10**30 + 57))
