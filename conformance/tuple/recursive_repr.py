# A container that is being shown appears as dots inside itself.
# level: detail
# needs:
# exercises: tuple_repr
# since: 3.9
l = []
t = (l,)
d = {1: t}
l += [t, l, d, d.values()]
print(t)
print(l)
print(d)
