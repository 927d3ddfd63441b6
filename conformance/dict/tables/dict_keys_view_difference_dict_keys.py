# `dict_keys - dict_keys` keeps the members of the left operand only.
# level: language
# needs:
# exercises: PyNumber_Subtract
# since: 3.9
for b in [{1: 0}.keys(), {}.keys()]:
    for a in [{1: 0}.keys(), {}.keys()]:
        print(a - b)
