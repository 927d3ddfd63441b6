# `int * complex` multiplies in the wider type.
# level: language
# needs: complex
# exercises: PyNumber_Multiply
# since: 3.14
for b in [1 + 1j, 2 - 2j]:
    for a in [5, -2, 0]:
        print(a * b)
