# A borrow runs through every digit.
# level: language
# needs:
# exercises: x_sub
# since:
print(2**120 - 1, 1 - 2**120)
