# `float < bool` and the other comparisons go by value.
# level: language
# needs: floats
# exercises: PyObject_RichCompare
# since: 3.9
for b in [True, False]:
    for a in [2.5, -2.0, 0.0]:
        print(a < b, a <= b, a == b, a != b, a >= b, a > b)
