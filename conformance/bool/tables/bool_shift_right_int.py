# `bool >> int` shifts bits to the right, though some values raise ValueError.
# level: language
# needs: exceptions, builtin ValueError
# exercises: PyNumber_Rshift
# since: 3.9
for b in [5, -2, 0]:
    for a in [True, False]:
        try:
            print(a >> b)
        except ValueError:
            print("ValueError")
