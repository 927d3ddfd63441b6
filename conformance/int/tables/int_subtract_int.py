# `int - int` subtracts in the wider type.
# level: language
# needs:
# exercises: PyNumber_Subtract
# since: 3.9
for b in [5, -2, 0]:
    for a in [5, -2, 0]:
        print(a - b)
