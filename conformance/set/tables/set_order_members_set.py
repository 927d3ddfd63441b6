# `set < set` and the other comparisons test inclusion.
# level: language
# needs:
# exercises: PyObject_RichCompare
# since:
for b in [{1}, set()]:
    for a in [{1}, set()]:
        print(a < b, a <= b, a == b, a != b, a >= b, a > b)
