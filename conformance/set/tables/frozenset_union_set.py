# `frozenset | set` keeps the members of either.
# level: language
# needs:
# exercises: PyNumber_Or
# since:
for b in [{1}, set()]:
    for a in [frozenset([1]), frozenset()]:
        print(a | b)
