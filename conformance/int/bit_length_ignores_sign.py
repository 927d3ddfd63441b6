# bit_length measures the absolute value.
# level: language
# needs: big-ints
# exercises: int_bit_length_impl
# since: 3.9
print(
    (0).bit_length(),
    (255).bit_length(),
    (-256).bit_length(),
    (-(2**63)).bit_length(),
    (2**90).bit_length(),
)
