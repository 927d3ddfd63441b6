# Long division is right when the first guess of a digit is too high.
# level: language
# needs:
# exercises: x_divrem
# since:
print(
    divmod(2**180 - 1, 2**90 - 1),
    divmod(2**192, 2**128 + 1),
    divmod(2**150 - 2**89, 2**90 - 2**29 + 1),
)
