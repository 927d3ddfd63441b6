# `int * list` repeats the right operand.
# level: language
# needs:
# exercises: PyNumber_Multiply
# since:
for b in [[1, 2], [2], []]:
    for a in [7, -2, 0]:
        print(a * b)
