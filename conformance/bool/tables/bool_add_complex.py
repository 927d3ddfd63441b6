# `bool + complex` adds in the wider type.
# level: language
# needs: complex
# exercises: PyNumber_Add
# since: 3.9
for b in [1 + 1j, 2 - 2j]:
    for a in [True, False]:
        print(a + b)
