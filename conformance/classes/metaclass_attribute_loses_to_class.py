# An inherited class variable beats a plain attribute of the metaclass.
# level: language
# needs: keyword-arguments, classes, inheritance, metaclasses, builtin type
# exercises: _Py_type_getattro_impl
# since: 3.9
class M(type):
    x = y = "meta"
class A:
    x = "base"
class C(A, metaclass=M):
    pass
print(C.x, C.y)
