# `list < b` is a TypeError when b is of type str, bytes, bytearray, tuple or range.
# level: language
# needs:
# exercises: PyObject_RichCompare
# since:
a = [1, 2]
for b in ["ab", b"ab", bytearray(b"ab"), (1, 2), range(1, 3)]:
    try:
        print(a < b, a <= b, a == b, a != b, a >= b, a > b)
    except TypeError:
        print("TypeError")
