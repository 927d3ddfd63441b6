# `int + float` adds in the wider type.
# level: language
# needs: floats
# exercises: PyNumber_Add
# since: 3.9
for b in [2.5, -2.0, 0.0]:
    for a in [5, -2, 0]:
        print(a + b)
