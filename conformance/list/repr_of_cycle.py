# A list within itself prints as [...], and a shared one in full.
# level: language
# needs:
# exercises: list_repr_impl
# since: 3.9
a = [1]
a.append(a)
b = [2]
print(a, [b, b])
