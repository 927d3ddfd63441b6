# Zero divided by a negative int is negative zero.
# level: language
# needs: big-ints
# exercises: long_true_divide
# since: 3.9
print(0 / -5, 0 / 5, 0 / -(10**30))
