# A list of ints can take other items without changing the ints.
# level: language
# needs: floats, big-ints
# exercises: list_ass_item
# since: 3.9
a = [1, 2, 3]
a[1] = 2.0
a.append(True)
a.insert(0, 10**20)
a.append("s")
print(a)
