# `list * b` is a TypeError when b is of type float or list.
# level: language
# needs: exceptions, floats, builtin TypeError
# exercises: PyNumber_Multiply
# since: 3.9
a = [1, 2]
for b in [2.5, [1, 2]]:
    try:
        print(a * b)
    except TypeError:
        print("TypeError")
