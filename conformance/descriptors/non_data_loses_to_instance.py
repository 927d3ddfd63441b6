# An instance attribute hides a descriptor that has only __get__.
# level: language
# needs: functions, classes, descriptors
# exercises: _PyObject_GenericGetAttrWithDict
# since: 3.9
class D:
    def __get__(self, obj, owner):
        print("computed")
        obj.d = 1
        return 1
class C:
    d = D()
c = C()
print(c.d, c.d)
