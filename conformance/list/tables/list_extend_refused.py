# `list += b` is a TypeError when b is of type int.
# level: language
# needs: exceptions, builtin TypeError
# exercises: PyNumber_InPlaceAdd
# since: 3.9
a = [1, 2]
for b in [5]:
    try:
        alias = a
        a += b
        print(a, alias)
    except TypeError:
        print("TypeError")
