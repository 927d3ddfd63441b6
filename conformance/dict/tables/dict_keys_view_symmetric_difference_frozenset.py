# `dict_keys ^ frozenset` keeps the members of exactly one operand.
# level: language
# needs: builtin frozenset
# exercises: PyNumber_Xor
# since: 3.9
for b in [frozenset([1]), frozenset()]:
    for a in [{1: 0}.keys(), {}.keys()]:
        print(a ^ b)
