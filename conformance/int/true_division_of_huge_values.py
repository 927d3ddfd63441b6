# A quotient is found although neither operand fits a float.
# level: language
# needs:
# exercises: long_true_divide
# since:
print(10**400 / 10**399, -(10**400) / (3 * 10**400))
