# `dict_keys - set` keeps the members of the left operand only.
# level: language
# needs: sets, builtin set
# exercises: PyNumber_Subtract
# since: 3.9
for b in [{1}, set()]:
    for a in [{1: 0}.keys(), {}.keys()]:
        print(a - b)
