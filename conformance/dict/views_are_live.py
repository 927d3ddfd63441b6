# A view shows later changes.
# level: language
# needs: builtin len, builtin list
# exercises: _PyDictView_New
# since: 3.9
d = {}
keys = d.keys()
values = d.values()
items = d.items()
d[1] = 2
print(list(keys), list(values), list(items), len(keys))
