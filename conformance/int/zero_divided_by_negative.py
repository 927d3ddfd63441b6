# Zero divided by a negative int is negative zero, whatever the divisor's size.
# level: language
# needs: big-ints
# exercises: long_true_divide
# since: 3.9
zero = 0
print(zero / -5, zero / 5, zero / -10**30, zero / 10**30)
