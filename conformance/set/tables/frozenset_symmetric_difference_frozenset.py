# `frozenset ^ frozenset` keeps the members of exactly one operand.
# level: language
# needs:
# exercises: PyNumber_Xor
# since:
for b in [frozenset([1]), frozenset()]:
    for a in [frozenset([1]), frozenset()]:
        print(a ^ b)
