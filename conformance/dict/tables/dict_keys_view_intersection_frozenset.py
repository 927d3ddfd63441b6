# `dict_keys & frozenset` keeps the common members.
# level: language
# needs:
# exercises: PyNumber_And
# since:
for b in [frozenset([1]), frozenset()]:
    for a in [{1: 0}.keys(), {}.keys()]:
        print(a & b)
