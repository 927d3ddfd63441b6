# hex shows thirteen digits and a binary exponent.
# level: language
# needs: floats
# exercises: float_hex_impl
# since: 3.9
print((1.0).hex(), (-0.1).hex(), (1e308).hex())
