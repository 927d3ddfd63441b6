# `dict.update` raises TypeError for None as its source.
# level: language
# needs: exceptions, builtin TypeError
# exercises: dict_update
# since: 3.9
table = {1: "a"}
try:
    print(table.update(None))
except TypeError:
    print("TypeError")
