# `del` takes names, attributes, items and slices, from left to right.
# level: language
# needs:
# exercises: DELETE_SUBSCR, DELETE_ATTR
# since:
class C:
    pass
c, items, name = C(), list(range(6)), 1
c.x = 1
del c.x, (items[0], items[::2]), name
print(vars(c), items, "name" in globals())
