# A tiny quotient becomes a subnormal or a signed zero.
# level: language
# needs:
# exercises: long_true_divide
# since:
print(1 / 2**1074, 1 / 2**1075, 3 / 2**1076, -1 / 10**400)
