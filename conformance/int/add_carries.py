# A carry runs through every digit.
# level: language
# needs:
# exercises: x_add
# since: 3.9
for bits in 30, 32, 60, 63, 64, 120:
    print((2**bits - 1) + 1)
