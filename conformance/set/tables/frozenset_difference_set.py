# `frozenset - set` keeps the members of the left operand only.
# level: language
# needs:
# exercises: PyNumber_Subtract
# since:
for b in [{1}, set()]:
    for a in [frozenset([1]), frozenset()]:
        print(a - b)
