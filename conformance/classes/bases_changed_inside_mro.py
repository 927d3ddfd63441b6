# An assignment to __bases__ from inside mro() wins over the outer one.
# level: detail
# needs: functions, keyword-arguments, classes, inheritance, metaclasses, builtin type
# exercises: type_set_bases
# since: 3.9
class A:
    pass
class B:
    pass
class M(type):
    def mro(cls):
        if pending:
            cls.__bases__ = pending.pop()
        return type.mro(cls)
pending = []
class C(A, metaclass=M):
    pass
pending.append((B,))
C.__bases__ = (A,)
print(C.__bases__, C.__mro__, A.__subclasses__(), B.__subclasses__())
