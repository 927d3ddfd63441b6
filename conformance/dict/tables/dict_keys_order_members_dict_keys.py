# `dict_keys < dict_keys` and the other comparisons test inclusion.
# level: language
# needs:
# exercises: PyObject_RichCompare
# since: 3.9
for b in [{1: 0}.keys(), {}.keys()]:
    for a in [{1: 0}.keys(), {}.keys()]:
        print(a < b, a <= b, a == b, a != b, a >= b, a > b)
