# Two values views are never equal.
# level: language
# needs:
# exercises: dict_values_impl
# since: 3.9
d = {1: 2}
v = d.values()
print(v == v, v == d.values())
