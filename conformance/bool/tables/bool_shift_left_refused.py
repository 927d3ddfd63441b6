# `bool << b` is a TypeError when b is of type float.
# level: language
# needs: exceptions, floats, builtin TypeError
# exercises: PyNumber_Lshift
# since: 3.9
a = True
for b in [2.5]:
    try:
        print(a << b)
    except TypeError:
        print("TypeError")
