# `int / complex` divides without truncating.
# level: language
# needs: complex
# exercises: PyNumber_TrueDivide
# since: 3.14
for b in [1 + 1j, 2 - 2j]:
    for a in [5, -2, 0]:
        print(a / b)
