# `str < str` and the other comparisons go item by item.
# level: language
# needs:
# exercises: PyObject_RichCompare
# since: 3.9
for b in ["ab", "b", ""]:
    for a in ["ab", "b", ""]:
        print(a < b, a <= b, a == b, a != b, a >= b, a > b)
