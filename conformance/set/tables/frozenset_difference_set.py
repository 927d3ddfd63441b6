# `frozenset - set` keeps the members of the left operand only.
# level: language
# needs: sets, builtin frozenset, builtin set
# exercises: PyNumber_Subtract
# since: 3.9
for b in [{1}, set()]:
    for a in [frozenset([1]), frozenset()]:
        print(a - b)
