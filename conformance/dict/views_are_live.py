# A view shows later changes.
# level: language
# needs:
# exercises: _PyDictView_New
# since:
d = {}
keys = d.keys()
values = d.values()
items = d.items()
d[1] = 2
print(list(keys), list(values), list(items), len(keys))
