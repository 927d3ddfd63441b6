# `dict_keys ^ dict_keys` keeps the members of exactly one operand.
# level: language
# needs:
# exercises: PyNumber_Xor
# since: 3.9
for b in [{1: 0}.keys(), {}.keys()]:
    for a in [{1: 0}.keys(), {}.keys()]:
        print(a ^ b)
