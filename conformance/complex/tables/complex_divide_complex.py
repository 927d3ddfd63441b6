# `complex / complex` divides without truncating.
# level: language
# needs: complex
# exercises: PyNumber_TrueDivide
# since: 3.9
for b in [1 + 1j, 2 - 2j]:
    for a in [1 + 1j, 2 - 2j]:
        print(a / b)
