# `dict.update` accepts an iterator as its source.
# level: language
# needs: builtin iter
# exercises: dict_update
# since: 3.9
table = {1: "a"}
print(table.update(iter([(2, "b"), (1, "c")])))
print(table)
