# A view or an iterator outlives the last name of its dict.
# level: language
# needs: del, builtin iter, builtin list
# exercises: _PyDictView_New
# since: 3.9
d = {1: 2}
values = d.values()
it = iter(d)
del d
print(list(values), list(it))
