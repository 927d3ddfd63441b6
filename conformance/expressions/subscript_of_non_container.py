# Numbers, functions and plain classes cannot be subscripted.
# level: language
# needs: classes, exceptions, builtin TypeError, builtin len
# exercises: PyObject_GetItem
# since: 3.9
class C:
    pass
for x in 1, len, C, C():
    try:
        x[0]
    except TypeError:
        print("TypeError")
