# An instance attribute hides a descriptor that has only __get__.
# level: language
# needs:
# exercises: _PyObject_GenericGetAttrWithDict
# since:
class D:
    def __get__(self, obj, owner):
        print("computed")
        obj.d = 1
        return 1
class C:
    d = D()
c = C()
print(c.d, c.d)
