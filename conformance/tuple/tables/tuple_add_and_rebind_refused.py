# `tuple += b` is a TypeError when b is of type str, bytes, bytearray or list.
# level: language
# needs:
# exercises: PyNumber_InPlaceAdd
# since:
a = (1, 2)
for b in ["ab", b"ab", bytearray(b"ab"), [1, 2]]:
    try:
        alias = a
        a += b
        print(a, alias)
    except TypeError:
        print("TypeError")
