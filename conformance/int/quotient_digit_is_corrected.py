# Long division is right when the first guess of a digit is too high.
# level: language
# needs: big-ints, builtin divmod
# exercises: x_divrem
# since: 3.9
print(
    divmod(2**180 - 1, 2**90 - 1),
    divmod(2**192, 2**128 + 1),
    divmod(2**150 - 2**89, 2**90 - 2**29 + 1),
)
