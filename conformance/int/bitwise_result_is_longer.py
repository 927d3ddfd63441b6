# The & of two negative values can need more bits than either.
# level: language
# needs:
# exercises: long_bitwise
# since:
print(-(2**60 - 1) & -(2**60 - 2), -(2**64 - 1) & -(2**64 - 2))
