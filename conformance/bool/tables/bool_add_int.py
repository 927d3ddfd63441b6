# `bool + int` adds in the wider type.
# level: language
# needs:
# exercises: PyNumber_Add
# since: 3.9
for b in [5, -2, 0]:
    for a in [True, False]:
        print(a + b)
