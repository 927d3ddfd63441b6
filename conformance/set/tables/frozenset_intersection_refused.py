# `frozenset & b` is a TypeError when b is of type int, list or dict.
# level: language
# needs: exceptions, builtin TypeError, builtin frozenset
# exercises: PyNumber_And
# since: 3.9
a = frozenset([1])
for b in [5, [1, 2], {1: "a"}]:
    try:
        print(a & b)
    except TypeError:
        print("TypeError")
