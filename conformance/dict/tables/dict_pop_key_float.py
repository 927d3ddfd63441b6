# `dict.pop` accepts a float that equals a stored int as its key.
# level: language
# needs: floats
# exercises: dict_pop_impl
# since: 3.9
table = {1: "a"}
print(table.pop(1.0))
print(table)
