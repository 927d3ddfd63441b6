# A borrow runs through every digit.
# level: language
# needs: big-ints
# exercises: x_sub
# since: 3.9
print(2**120 - 1, 1 - 2**120)
