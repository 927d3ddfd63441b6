# `set < set` and the other comparisons test inclusion.
# level: language
# needs: sets, builtin set
# exercises: PyObject_RichCompare
# since: 3.9
for b in [{1}, set()]:
    for a in [{1}, set()]:
        print(a < b, a <= b, a == b, a != b, a >= b, a > b)
