# `int ^ bool` works bit by bit.
# level: language
# needs:
# exercises: PyNumber_Xor
# since: 3.9
for b in [True, False]:
    for a in [5, -2, 0]:
        print(a ^ b)
