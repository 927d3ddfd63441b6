# Numbers that may share a hash are still different keys.
# level: language
# needs:
# exercises: compare_generic
# since:
print(len({-1: 0, -2: 0, 0: 0, 2**61 - 1: 0, 2**64: 0, 2**32: 0}))
