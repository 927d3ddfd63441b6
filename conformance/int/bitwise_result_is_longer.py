# The & of two negative values can need more bits than either.
# level: language
# needs: big-ints
# exercises: long_bitwise
# since: 3.9
print(-(2**60 - 1) & -(2**60 - 2), -(2**64 - 1) & -(2**64 - 2))
