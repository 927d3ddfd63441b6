# `set - frozenset` keeps the members of the left operand only.
# level: language
# needs: sets, builtin frozenset, builtin set
# exercises: PyNumber_Subtract
# since: 3.9
for b in [frozenset([1]), frozenset()]:
    for a in [{1}, set()]:
        print(a - b)
