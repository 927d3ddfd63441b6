# A list assigned to its own reversed slice is read before it is written.
# level: language
# needs: slices
# exercises: list_ass_subscript
# since: 3.9
a = [1, 2, 3, 4]
a[::-1] = a
print(a)
