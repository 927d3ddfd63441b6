# `dict_keys < frozenset` and the other comparisons test inclusion.
# level: language
# needs: builtin frozenset
# exercises: PyObject_RichCompare
# since: 3.9
for b in [frozenset([1]), frozenset()]:
    for a in [{1: 0}.keys(), {}.keys()]:
        print(a < b, a <= b, a == b, a != b, a >= b, a > b)
