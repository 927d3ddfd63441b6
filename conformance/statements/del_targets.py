# `del` takes names, attributes, items and slices, from left to right.
# level: language
# needs: del, classes, slices, builtin globals, builtin list, builtin range, builtin vars
# exercises: DELETE_SUBSCR, DELETE_ATTR
# since: 3.9
class C:
    pass
c, items, name = C(), list(range(6)), 1
c.x = 1
del c.x, (items[0], items[::2]), name
print(vars(c), items, "name" in globals())
