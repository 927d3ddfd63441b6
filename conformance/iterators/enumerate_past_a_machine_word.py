# The count goes on past the greatest machine integer.
# level: language
# needs: big-ints, builtin enumerate, builtin list, builtin next
# exercises: enum_next_long
# since: 3.9
it = enumerate("abcd", 2**63 - 2)
print(next(it), next(it), it.__reduce__()[1][1], list(it), list(enumerate("a", -2**70)), list(enumerate("a", True)))
