# `bytes += b` is a TypeError when b is of type str, list or tuple.
# level: language
# needs: exceptions, bytes, builtin TypeError
# exercises: PyNumber_InPlaceAdd
# since: 3.9
a = b"ab"
for b in ["ab", [1, 2], (1, 2)]:
    try:
        alias = a
        a += b
        print(a, alias)
    except TypeError:
        print("TypeError")
