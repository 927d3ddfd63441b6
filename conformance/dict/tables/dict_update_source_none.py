# `dict.update` raises TypeError for None as its source.
# level: language
# needs:
# exercises: dict_update
# since:
table = {1: "a"}
try:
    print(table.update(None))
except TypeError:
    print("TypeError")
