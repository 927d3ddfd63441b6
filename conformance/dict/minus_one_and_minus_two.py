# Numbers that may share a hash are still different keys.
# level: language
# needs: big-ints, builtin len
# exercises: compare_generic
# since: 3.9
print(len({-1: 0, -2: 0, 0: 0, 2**61 - 1: 0, 2**64: 0, 2**32: 0}))
