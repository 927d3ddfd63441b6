# `bool + bool` adds in the wider type.
# level: language
# needs:
# exercises: PyNumber_Add
# since: 3.9
for b in [True, False]:
    for a in [True, False]:
        print(a + b)
