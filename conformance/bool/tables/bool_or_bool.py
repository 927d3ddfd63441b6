# `bool | bool` works bit by bit.
# level: language
# needs:
# exercises: PyNumber_Or
# since: 3.9
for b in [True, False]:
    for a in [True, False]:
        print(a | b)
