# `frozenset | frozenset` keeps the members of either.
# level: language
# needs: builtin frozenset
# exercises: PyNumber_Or
# since: 3.9
for b in [frozenset([1]), frozenset()]:
    for a in [frozenset([1]), frozenset()]:
        print(a | b)
