# `int + bool` adds in the wider type.
# level: language
# needs:
# exercises: PyNumber_Add
# since: 3.9
for b in [True, False]:
    for a in [5, -2, 0]:
        print(a + b)
