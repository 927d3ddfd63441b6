# `dict_keys & dict` keeps the common members.
# level: language
# needs:
# exercises: PyNumber_And
# since: 3.9
for b in [{1: "a"}, {1: "b"}, {}]:
    for a in [{1: 0}.keys(), {}.keys()]:
        print(a & b)
