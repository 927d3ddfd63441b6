# `frozenset < frozenset` and the other comparisons test inclusion.
# level: language
# needs: builtin frozenset
# exercises: PyObject_RichCompare
# since: 3.9
for b in [frozenset([1]), frozenset()]:
    for a in [frozenset([1]), frozenset()]:
        print(a < b, a <= b, a == b, a != b, a >= b, a > b)
