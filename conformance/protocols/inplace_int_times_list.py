# n *= list makes a new list and leaves the operand.
# level: language
# needs:
# exercises: PyNumber_InPlaceMultiply
# since: 3.9
n, xs = 2, [1]
n *= xs
print(n, xs)
