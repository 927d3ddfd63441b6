# `str += b` is a TypeError when b is of type bytes, bytearray, list or tuple.
# level: language
# needs: exceptions, bytes, builtin TypeError, builtin bytearray
# exercises: PyNumber_InPlaceAdd
# since: 3.9
a = "ab"
for b in [b"ab", bytearray(b"ab"), [1, 2], (1, 2)]:
    try:
        alias = a
        a += b
        print(a, alias)
    except TypeError:
        print("TypeError")
