# `frozenset ^ set` keeps the members of exactly one operand.
# level: language
# needs:
# exercises: PyNumber_Xor
# since:
for b in [{1}, set()]:
    for a in [frozenset([1]), frozenset()]:
        print(a ^ b)
