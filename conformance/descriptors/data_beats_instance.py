# A descriptor with __set__ wins over the instance's dict.
# level: language
# needs: functions, classes, descriptors
# exercises: _PyObject_GenericGetAttrWithDict
# since: 3.9
class D:
    def __get__(self, obj, owner):
        return "descriptor"
    def __set__(self, obj, v):
        obj.__dict__["d"] = v
class C:
    d = D()
c = C()
c.d = "stored"
print(c.d, c.__dict__)
