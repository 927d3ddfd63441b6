# A class sees its metaclass's methods, and its instances do not.
# level: language
# needs: functions, keyword-arguments, classes, inheritance, metaclasses, exceptions, builtin AttributeError, builtin type
# exercises: _Py_type_getattro_impl
# since: 3.9
class M(type):
    def name(cls):
        return cls.__name__
class C(metaclass=M):
    pass
print(C.name())
try:
    C().name
except AttributeError:
    print("AttributeError")
