# `tuple * int` repeats the left operand.
# level: language
# needs:
# exercises: PyNumber_Multiply
# since: 3.9
for b in [5, -2, 0]:
    for a in [(1, 2), (2,), ()]:
        print(a * b)
