# A property of the metaclass beats the class's own variable.
# level: language
# needs: functions, keyword-arguments, decorators, classes, inheritance, metaclasses, exceptions, builtin AttributeError, builtin property, builtin type
# exercises: _Py_type_getattro_impl
# since: 3.9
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
