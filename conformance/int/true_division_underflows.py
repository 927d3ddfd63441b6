# A tiny quotient becomes a subnormal or a signed zero.
# level: language
# needs: big-ints
# exercises: long_true_divide
# since: 3.9
print(1 / 2**1074, 1 / 2**1075, 3 / 2**1076, -1 / 10**400)
