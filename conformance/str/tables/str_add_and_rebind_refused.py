# `str += b` is a TypeError when b is of type bytes, bytearray, list or tuple.
# level: language
# needs:
# exercises: PyNumber_InPlaceAdd
# since:
a = "ab"
for b in [b"ab", bytearray(b"ab"), [1, 2], (1, 2)]:
    try:
        alias = a
        a += b
        print(a, alias)
    except TypeError:
        print("TypeError")
