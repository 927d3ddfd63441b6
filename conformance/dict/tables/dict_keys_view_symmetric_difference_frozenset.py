# `dict_keys ^ frozenset` keeps the members of exactly one operand.
# level: language
# needs:
# exercises: PyNumber_Xor
# since:
for b in [frozenset([1]), frozenset()]:
    for a in [{1: 0}.keys(), {}.keys()]:
        print(a ^ b)
