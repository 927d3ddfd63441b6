# `frozenset ^ set` keeps the members of exactly one operand.
# level: language
# needs: sets, builtin frozenset, builtin set
# exercises: PyNumber_Xor
# since: 3.9
for b in [{1}, set()]:
    for a in [frozenset([1]), frozenset()]:
        print(a ^ b)
