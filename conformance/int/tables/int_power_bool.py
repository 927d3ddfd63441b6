# `int ** bool` raises to a power.
# level: language
# needs:
# exercises: PyNumber_Power
# since: 3.9
for b in [True, False]:
    for a in [5, -2, 0]:
        print(a ** b)
