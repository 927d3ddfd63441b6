# `complex * complex` multiplies in the wider type.
# level: language
# needs: complex
# exercises: PyNumber_Multiply
# since: 3.9
for b in [1 + 1j, 2 - 2j]:
    for a in [1 + 1j, 2 - 2j]:
        print(a * b)
