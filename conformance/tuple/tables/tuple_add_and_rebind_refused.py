# `tuple += b` is a TypeError when b is of type str, bytes, bytearray or list.
# level: language
# needs: exceptions, bytes, builtin TypeError, builtin bytearray
# exercises: PyNumber_InPlaceAdd
# since: 3.9
a = (1, 2)
for b in ["ab", b"ab", bytearray(b"ab"), [1, 2]]:
    try:
        alias = a
        a += b
        print(a, alias)
    except TypeError:
        print("TypeError")
