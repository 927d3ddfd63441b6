# `dict.setdefault` accepts a float that equals a stored int as its key.
# level: language
# needs:
# exercises: dict_setdefault_impl
# since:
table = {1: "a"}
print(table.setdefault(1.0, "new"))
print(table)
