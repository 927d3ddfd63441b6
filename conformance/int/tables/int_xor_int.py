# `int ^ int` works bit by bit.
# level: language
# needs:
# exercises: PyNumber_Xor
# since: 3.9
for b in [5, -2, 0]:
    for a in [5, -2, 0]:
        print(a ^ b)
