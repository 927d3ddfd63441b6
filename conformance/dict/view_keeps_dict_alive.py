# A view or an iterator outlives the last name of its dict.
# level: language
# needs:
# exercises: _PyDictView_New
# since:
d = {1: 2}
values = d.values()
it = iter(d)
del d
print(list(values), list(it))
