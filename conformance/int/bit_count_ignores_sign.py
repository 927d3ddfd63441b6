# bit_count counts the ones of the absolute value.
# level: language
# needs: big-ints
# exercises: int_bit_count_impl
# since: 3.10
print((0).bit_count(), (-7).bit_count(), (2**100 - 1).bit_count(), (-(2**100)).bit_count())
