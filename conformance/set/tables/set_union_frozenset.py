# `set | frozenset` keeps the members of either.
# level: language
# needs:
# exercises: PyNumber_Or
# since:
for b in [frozenset([1]), frozenset()]:
    for a in [{1}, set()]:
        print(a | b)
