# `frozenset & set` keeps the common members.
# level: language
# needs: sets, builtin frozenset, builtin set
# exercises: PyNumber_And
# since: 3.9
for b in [{1}, set()]:
    for a in [frozenset([1]), frozenset()]:
        print(a & b)
