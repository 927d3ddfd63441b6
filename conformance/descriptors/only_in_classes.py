# A descriptor stored on an instance is just a value.
# level: language
# needs: functions, classes, descriptors
# exercises: _PyObject_GenericGetAttrWithDict
# since: 3.9
class D:
    def __get__(self, obj, owner):
        return 1
class C:
    pass
c = C()
c.d = d = D()
print(c.d is d)
