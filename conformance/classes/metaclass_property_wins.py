# A property of the metaclass beats the class's own variable.
# level: language
# needs:
# exercises: _Py_type_getattro_impl
# since:
class M(type):
    @property
    def x(cls):
        return "meta"
class C(metaclass=M):
    x = "class"
print(C.x, C().x)
try:
    C.x = 1
except AttributeError:
    print("AttributeError")
