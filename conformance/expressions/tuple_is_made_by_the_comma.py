# The comma makes a tuple, and parentheses do only when empty.
# level: language
# needs:
# exercises: tuple
# since: 3.9
a = 1,
print(a, (1), (), ((),), (1, 2,))
