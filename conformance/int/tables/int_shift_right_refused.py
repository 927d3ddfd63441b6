# `int >> b` is a TypeError when b is of type float.
# level: language
# needs: exceptions, floats, builtin TypeError
# exercises: PyNumber_Rshift
# since: 3.9
a = 5
for b in [2.5]:
    try:
        print(a >> b)
    except TypeError:
        print("TypeError")
