# `int >> bool` shifts bits to the right.
# level: language
# needs:
# exercises: PyNumber_Rshift
# since: 3.9
for b in [True, False]:
    for a in [5, -2, 0]:
        print(a >> b)
