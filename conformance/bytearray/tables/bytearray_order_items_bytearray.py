# `bytearray < bytearray` and the other comparisons go item by item.
# level: language
# needs: bytes, builtin bytearray
# exercises: PyObject_RichCompare
# since: 3.9
for b in [bytearray(b"ab"), bytearray()]:
    for a in [bytearray(b"ab"), bytearray()]:
        print(a < b, a <= b, a == b, a != b, a >= b, a > b)
