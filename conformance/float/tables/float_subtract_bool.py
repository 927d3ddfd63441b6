# `float - bool` subtracts in the wider type.
# level: language
# needs: floats
# exercises: PyNumber_Subtract
# since: 3.9
for b in [True, False]:
    for a in [2.5, -2.0, 0.0]:
        print(a - b)
