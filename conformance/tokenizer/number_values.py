# Numeric literals have the values of their digits.
# level: language
# needs: floats, complex, big-ints
# exercises: parsenumber_raw
# since: 3.9
print(0b1_01, 0o17, 0xFf, 0_0, 1_000, 18446744073709551616, 0x1_0000_0000_0000_0000)
print(1., .5, 1e3, 1E-3, 0_1.5, 1e400, 5e-324, 09j, 1.5e2J)
