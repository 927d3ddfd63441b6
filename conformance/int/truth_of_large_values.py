# A value whose low bits are all zero is still true.
# level: language
# needs: big-ints, builtin bool
# exercises: long_bool
# since: 3.9
print(bool(2**32), bool(2**64), bool(-(2**120)), bool(2**64 - 2**64))
