# A metaclass's descriptor gets the class as its instance.
# level: language
# needs: functions, keyword-arguments, classes, inheritance, metaclasses, descriptors, builtin type
# exercises: _Py_type_getattro_impl
# since: 3.9
class D:
    def __get__(self, obj, owner):
        return obj.__name__, owner.__name__
    def __set__(self, obj, v):
        print("set", obj.__name__, v)
class M(type):
    d = D()
class C(metaclass=M):
    pass
C.d = 1
print(C.d)
