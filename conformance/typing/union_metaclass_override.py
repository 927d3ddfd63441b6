# A metaclass's __or__ replaces the making of a union.
# level: language
# needs: functions, keyword-arguments, classes, inheritance, metaclasses, builtin int, builtin type
# exercises: _Py_union_type_or
# since: 3.10
class M(type):
    def __or__(cls, o):
        return "mine"
class C(metaclass=M):
    pass
print(C | int, (int | C).__args__ == (int, C))
