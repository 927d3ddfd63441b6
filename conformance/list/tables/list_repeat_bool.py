# `list * bool` repeats the left operand.
# level: language
# needs:
# exercises: PyNumber_Multiply
# since: 3.9
for b in [True, False]:
    for a in [[1, 2], [2], []]:
        print(a * b)
