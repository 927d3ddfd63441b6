# `bytes < bytes` and the other comparisons go item by item.
# level: language
# needs: bytes
# exercises: PyObject_RichCompare
# since: 3.9
for b in [b"ab", b"b", b""]:
    for a in [b"ab", b"b", b""]:
        print(a < b, a <= b, a == b, a != b, a >= b, a > b)
