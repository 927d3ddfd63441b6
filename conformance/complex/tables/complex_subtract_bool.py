# `complex - bool` subtracts in the wider type.
# level: language
# needs: complex
# exercises: PyNumber_Subtract
# since: 3.9
for b in [True, False]:
    for a in [1 + 1j, 2 - 2j]:
        print(a - b)
