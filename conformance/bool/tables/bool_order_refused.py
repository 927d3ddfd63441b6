# `bool < b` is a TypeError when b is of type complex or str.
# level: language
# needs: exceptions, complex, builtin TypeError
# exercises: PyObject_RichCompare
# since: 3.9
a = True
for b in [1 + 1j, "ab"]:
    try:
        print(a < b, a <= b, a == b, a != b, a >= b, a > b)
    except TypeError:
        print("TypeError")
