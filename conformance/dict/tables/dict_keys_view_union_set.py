# `dict_keys | set` keeps the members of either.
# level: language
# needs:
# exercises: PyNumber_Or
# since:
for b in [{1}, set()]:
    for a in [{1: 0}.keys(), {}.keys()]:
        print(a | b)
