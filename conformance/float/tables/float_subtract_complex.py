# `float - complex` subtracts in the wider type.
# level: language
# needs: floats, complex
# exercises: PyNumber_Subtract
# since: 3.9
for b in [1 + 1j, 2 - 2j]:
    for a in [2.5, -2.0, 0.0]:
        print(a - b)
