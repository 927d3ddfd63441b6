# `float / complex` divides without truncating.
# level: language
# needs: floats, complex
# exercises: PyNumber_TrueDivide
# since: 3.14
for b in [1 + 1j, 2 - 2j]:
    for a in [2.5, -2.0, 0.0]:
        print(a / b)
