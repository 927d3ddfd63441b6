# `int << bool` shifts bits to the left.
# level: language
# needs:
# exercises: PyNumber_Lshift
# since: 3.9
for b in [True, False]:
    for a in [5, -2, 0]:
        print(a << b)
