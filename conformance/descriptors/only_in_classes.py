# A descriptor stored on an instance is just a value.
# level: language
# needs:
# exercises: _PyObject_GenericGetAttrWithDict
# since:
class D:
    def __get__(self, obj, owner):
        return 1
class C:
    pass
c = C()
c.d = d = D()
print(c.d is d)
