# `bytearray < bytearray` and the other comparisons go item by item.
# level: language
# needs:
# exercises: PyObject_RichCompare
# since:
for b in [bytearray(b"ab"), bytearray()]:
    for a in [bytearray(b"ab"), bytearray()]:
        print(a < b, a <= b, a == b, a != b, a >= b, a > b)
