# `set ^ set` keeps the members of exactly one operand.
# level: language
# needs:
# exercises: PyNumber_Xor
# since:
for b in [{1}, set()]:
    for a in [{1}, set()]:
        print(a ^ b)
