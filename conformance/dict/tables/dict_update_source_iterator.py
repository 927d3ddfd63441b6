# `dict.update` accepts an iterator as its source.
# level: language
# needs:
# exercises: dict_update
# since:
table = {1: "a"}
print(table.update(iter([(2, "b"), (1, "c")])))
print(table)
