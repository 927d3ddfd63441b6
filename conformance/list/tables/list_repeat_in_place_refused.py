# `list *= b` is a TypeError when b is of type float.
# level: language
# needs: exceptions, floats, builtin TypeError
# exercises: PyNumber_InPlaceMultiply
# since: 3.9
a = [1, 2]
for b in [2.5]:
    try:
        alias = a
        a *= b
        print(a, alias)
    except TypeError:
        print("TypeError")
