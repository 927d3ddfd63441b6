# `bool << bool` shifts bits to the left.
# level: language
# needs:
# exercises: PyNumber_Lshift
# since: 3.9
for b in [True, False]:
    for a in [True, False]:
        print(a << b)
