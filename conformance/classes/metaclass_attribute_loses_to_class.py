# An inherited class variable beats a plain attribute of the metaclass.
# level: language
# needs:
# exercises: _Py_type_getattro_impl
# since:
class M(type):
    x = y = "meta"
class A:
    x = "base"
class C(A, metaclass=M):
    pass
print(C.x, C.y)
