# A custom MRO can let a base override the class.
# level: detail
# needs:
# exercises: mro_invoke
# since:
class M(type):
    def mro(cls):
        return [Base, cls, object]
class Base:
    x = "base"
class C(Base, metaclass=M):
    x = "own"
print(C.x, C().x)
