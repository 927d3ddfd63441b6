# `frozenset | frozenset` keeps the members of either.
# level: language
# needs:
# exercises: PyNumber_Or
# since:
for b in [frozenset([1]), frozenset()]:
    for a in [frozenset([1]), frozenset()]:
        print(a | b)
