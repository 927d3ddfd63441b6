# `bool >> bool` shifts bits to the right.
# level: language
# needs:
# exercises: PyNumber_Rshift
# since: 3.9
for b in [True, False]:
    for a in [True, False]:
        print(a >> b)
