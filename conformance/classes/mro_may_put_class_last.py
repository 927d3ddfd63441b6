# A custom MRO can let a base override the class.
# level: detail
# needs: functions, keyword-arguments, classes, inheritance, metaclasses, builtin object, builtin type
# exercises: mro_invoke
# since: 3.9
class M(type):
    def mro(cls):
        return [Base, cls, object]
class Base:
    x = "base"
class C(Base, metaclass=M):
    x = "own"
print(C.x, C().x)
