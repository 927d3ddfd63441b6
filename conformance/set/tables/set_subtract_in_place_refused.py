# `set -= b` is a TypeError when b is of type list or dict.
# level: language
# needs: exceptions, sets, builtin TypeError
# exercises: PyNumber_InPlaceSubtract
# since: 3.9
a = {1}
for b in [[1, 2], {1: "a"}]:
    try:
        alias = a
        a -= b
        print(a, alias)
    except TypeError:
        print("TypeError")
