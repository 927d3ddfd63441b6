# A metaclass's __or__ replaces the making of a union.
# level: language
# needs:
# exercises: _Py_union_type_or
# since:
class M(type):
    def __or__(cls, o):
        return "mine"
class C(metaclass=M):
    pass
print(C | int, (int | C).__args__ == (int, C))
