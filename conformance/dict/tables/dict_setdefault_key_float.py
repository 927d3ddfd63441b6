# `dict.setdefault` accepts a float that equals a stored int as its key.
# level: language
# needs: floats
# exercises: dict_setdefault_impl
# since: 3.9
table = {1: "a"}
print(table.setdefault(1.0, "new"))
print(table)
