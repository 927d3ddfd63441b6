# `tuple < tuple` and the other comparisons go item by item.
# level: language
# needs:
# exercises: PyObject_RichCompare
# since: 3.9
for b in [(1, 2), (2,), ()]:
    for a in [(1, 2), (2,), ()]:
        print(a < b, a <= b, a == b, a != b, a >= b, a > b)
