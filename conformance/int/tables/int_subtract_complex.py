# `int - complex` subtracts in the wider type.
# level: language
# needs: complex
# exercises: PyNumber_Subtract
# since: 3.9
for b in [1 + 1j, 2 - 2j]:
    for a in [5, -2, 0]:
        print(a - b)
