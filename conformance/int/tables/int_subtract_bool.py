# `int - bool` subtracts in the wider type.
# level: language
# needs:
# exercises: PyNumber_Subtract
# since: 3.9
for b in [True, False]:
    for a in [5, -2, 0]:
        print(a - b)
