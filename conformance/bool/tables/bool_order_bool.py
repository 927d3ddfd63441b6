# `bool < bool` and the other comparisons go by value.
# level: language
# needs:
# exercises: PyObject_RichCompare
# since: 3.9
for b in [True, False]:
    for a in [True, False]:
        print(a < b, a <= b, a == b, a != b, a >= b, a > b)
