# A view stays attached through clear.
# level: language
# needs:
# exercises: dict_clear_impl
# since:
d = {1: 2}
items = d.items()
d.clear()
d[3] = 4
print(list(items))
