# `complex * bool` multiplies in the wider type.
# level: language
# needs: complex
# exercises: PyNumber_Multiply
# since: 3.14
for b in [True, False]:
    for a in [1 + 1j, 2 - 2j]:
        print(a * b)
