# Assigning to an empty or crossed slice inserts at its start.
# level: language
# needs: slices
# exercises: list_ass_subscript
# since: 3.9
a = [0, 1, 2]
a[2:0] = ["x"]
a[9:] = ["end"]
a[:-9] = ["start"]
print(a)
