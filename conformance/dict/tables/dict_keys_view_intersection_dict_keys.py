# `dict_keys & dict_keys` keeps the common members.
# level: language
# needs:
# exercises: PyNumber_And
# since: 3.9
for b in [{1: 0}.keys(), {}.keys()]:
    for a in [{1: 0}.keys(), {}.keys()]:
        print(a & b)
