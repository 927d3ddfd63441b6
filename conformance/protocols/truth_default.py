# An object with neither __bool__ nor __len__ is true.
# level: language
# needs: classes, builtin bool
# exercises: PyObject_IsTrue
# since: 3.9
class C:
    pass
print(bool(C()), bool(C))
