# `set < frozenset` and the other comparisons test inclusion.
# level: language
# needs: sets, builtin frozenset, builtin set
# exercises: PyObject_RichCompare
# since: 3.9
for b in [frozenset([1]), frozenset()]:
    for a in [{1}, set()]:
        print(a < b, a <= b, a == b, a != b, a >= b, a > b)
