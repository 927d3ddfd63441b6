# Instances share a class variable until they set their own.
# level: language
# needs: del, classes
# exercises: _PyObject_GenericGetAttrWithDict
# since: 3.9
class C:
    x = 1
a, b = C(), C()
a.x = 2
C.x = 3
print(a.x, b.x)
del a.x
print(a.x)
