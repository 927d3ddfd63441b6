# `set & frozenset` keeps the common members.
# level: language
# needs: sets, builtin frozenset, builtin set
# exercises: PyNumber_And
# since: 3.9
for b in [frozenset([1]), frozenset()]:
    for a in [{1}, set()]:
        print(a & b)
