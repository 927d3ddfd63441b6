# Without __get__, reading gives the instance's value or the descriptor itself.
# level: language
# needs: functions, classes, descriptors, builtin type
# exercises: _PyObject_GenericGetAttrWithDict
# since: 3.9
class D:
    def __set__(self, obj, v):
        obj.__dict__["d"] = v * 2
class C:
    d = D()
c = C()
print(type(c.d) is D)
c.d = 2
print(c.d)
