# `set & frozenset` keeps the common members.
# level: language
# needs:
# exercises: PyNumber_And
# since:
for b in [frozenset([1]), frozenset()]:
    for a in [{1}, set()]:
        print(a & b)
