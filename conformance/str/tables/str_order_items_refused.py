# `str < b` is a TypeError when b is of type bytes, bytearray, list, tuple or range.
# level: language
# needs:
# exercises: PyObject_RichCompare
# since:
a = "ab"
for b in [b"ab", bytearray(b"ab"), [1, 2], (1, 2), range(1, 3)]:
    try:
        print(a < b, a <= b, a == b, a != b, a >= b, a > b)
    except TypeError:
        print("TypeError")
