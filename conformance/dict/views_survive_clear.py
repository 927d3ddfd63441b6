# A view stays attached through clear.
# level: language
# needs: builtin list
# exercises: dict_clear_impl
# since: 3.9
d = {1: 2}
items = d.items()
d.clear()
d[3] = 4
print(list(items))
