# `int & int` works bit by bit.
# level: language
# needs:
# exercises: PyNumber_And
# since:
for b in [7, -2, 0]:
    for a in [7, -2, 0]:
        print(a & b)
