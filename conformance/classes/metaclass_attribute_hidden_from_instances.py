# A class sees its metaclass's methods, and its instances do not.
# level: language
# needs:
# exercises: _Py_type_getattro_impl
# since:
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
