# An object with neither __bool__ nor __len__ is true.
# level: language
# needs:
# exercises: PyObject_IsTrue
# since:
class C:
    pass
print(bool(C()), bool(C))
