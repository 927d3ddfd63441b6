# Zero divided by a negative int is negative zero.
# level: language
# needs:
# exercises: long_true_divide
# since:
print(0 / -5, 0 / 5, 0 / -(10**30))
