# `set - set` keeps the members of the left operand only.
# level: language
# needs:
# exercises: PyNumber_Subtract
# since:
for b in [{1}, set()]:
    for a in [{1}, set()]:
        print(a - b)
