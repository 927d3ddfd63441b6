# `float * int` multiplies in the wider type.
# level: language
# needs:
# exercises: PyNumber_Multiply
# since:
for b in [5, -2, 0]:
    for a in [2.5, -2.0, 0.0]:
        print(a * b)
