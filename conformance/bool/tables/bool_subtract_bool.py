# `bool - bool` subtracts in the wider type.
# level: language
# needs:
# exercises: PyNumber_Subtract
# since: 3.9
for b in [True, False]:
    for a in [True, False]:
        print(a - b)
