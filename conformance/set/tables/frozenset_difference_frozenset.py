# `frozenset - frozenset` keeps the members of the left operand only.
# level: language
# needs: builtin frozenset
# exercises: PyNumber_Subtract
# since: 3.9
for b in [frozenset([1]), frozenset()]:
    for a in [frozenset([1]), frozenset()]:
        print(a - b)
