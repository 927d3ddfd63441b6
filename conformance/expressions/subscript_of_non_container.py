# Numbers, functions and plain classes cannot be subscripted.
# level: language
# needs:
# exercises: PyObject_GetItem
# since:
class C:
    pass
for x in 1, len, C, C():
    try:
        x[0]
    except TypeError:
        print("TypeError")
