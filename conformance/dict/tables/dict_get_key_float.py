# `dict.get` accepts a float that equals a stored int as its key.
# level: language
# needs: floats
# exercises: dict_get_impl
# since: 3.9
table = {1: "a"}
print(table.get(1.0, "default"))
print(table)
