# A quotient is rounded once, to the even neighbour on a tie.
# level: language
# needs:
# exercises: long_true_divide
# since: 3.9
print((2**53 + 1) / 1, (2**53 + 3) / 1, (2**54 + 3) / 2, (3 * 2**53 + 4) / 3)
