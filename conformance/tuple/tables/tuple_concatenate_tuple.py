# `tuple + tuple` concatenates in the type of the left operand.
# level: language
# needs:
# exercises: PyNumber_Add
# since: 3.9
for b in [(1, 2), (2,), ()]:
    for a in [(1, 2), (2,), ()]:
        print(a + b)
