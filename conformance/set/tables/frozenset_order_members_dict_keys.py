# `frozenset < dict_keys` and the other comparisons test inclusion.
# level: language
# needs:
# exercises: PyObject_RichCompare
# since:
for b in [{1: 0}.keys(), {}.keys()]:
    for a in [frozenset([1]), frozenset()]:
        print(a < b, a <= b, a == b, a != b, a >= b, a > b)
