# A quotient is found although neither operand fits a float.
# level: language
# needs: big-ints
# exercises: long_true_divide
# since: 3.9
print(10**400 / 10**399, -(10**400) / (3 * 10**400))
