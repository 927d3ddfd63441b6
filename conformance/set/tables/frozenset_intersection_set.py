# `frozenset & set` keeps the common members.
# level: language
# needs:
# exercises: PyNumber_And
# since:
for b in [{1}, set()]:
    for a in [frozenset([1]), frozenset()]:
        print(a & b)
