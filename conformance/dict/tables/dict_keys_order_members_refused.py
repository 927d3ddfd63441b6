# `dict_keys < b` is a TypeError when b is of type list or dict.
# level: language
# needs: exceptions, builtin TypeError
# exercises: PyObject_RichCompare
# since: 3.9
a = {1: 0}.keys()
for b in [[1, 2], {1: "a"}]:
    try:
        print(a < b, a <= b, a == b, a != b, a >= b, a > b)
    except TypeError:
        print("TypeError")
