# `int - complex` subtracts in the wider type.
# level: language
# needs:
# exercises: PyNumber_Subtract
# since:
for b in [1 + 1j, 2 - 2j]:
    for a in [5, -2, 0]:
        print(a - b)
