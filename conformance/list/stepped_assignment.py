# A stepped slice is filled in its own direction.
# level: language
# needs: slices
# exercises: list_ass_subscript
# since: 3.9
a = [0, 1, 2, 3, 4]
a[::-2] = "abc"
print(a)
