# `set - frozenset` keeps the members of the left operand only.
# level: language
# needs:
# exercises: PyNumber_Subtract
# since:
for b in [frozenset([1]), frozenset()]:
    for a in [{1}, set()]:
        print(a - b)
