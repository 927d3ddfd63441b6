# `set ^ frozenset` keeps the members of exactly one operand.
# level: language
# needs: sets, builtin frozenset, builtin set
# exercises: PyNumber_Xor
# since: 3.9
for b in [frozenset([1]), frozenset()]:
    for a in [{1}, set()]:
        print(a ^ b)
