# During mro() a class has no __mro__ and cannot be extended.
# level: detail
# needs:
# exercises: mro_implementation_unlocked
# since:
class M(type):
    def mro(cls):
        if cls.__name__ == "A":
            print(cls.__mro__)
            try:
                M("B", (cls,), {})
            except TypeError as e:
                print(e)
        return type.mro(cls)
class A(metaclass=M):
    pass
