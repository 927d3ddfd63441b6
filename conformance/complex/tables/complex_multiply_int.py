# `complex * int` multiplies in the wider type.
# level: language
# needs: complex
# exercises: PyNumber_Multiply
# since: 3.14
for b in [5, -2, 0]:
    for a in [1 + 1j, 2 - 2j]:
        print(a * b)
