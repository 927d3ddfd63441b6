# `int * tuple` repeats the right operand.
# level: language
# needs:
# exercises: PyNumber_Multiply
# since: 3.9
for b in [(1, 2), (2,), ()]:
    for a in [5, -2, 0]:
        print(a * b)
