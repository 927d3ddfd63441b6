# During mro() a class has no __mro__ and cannot be extended.
# level: detail
# needs: functions, keyword-arguments, classes, inheritance, metaclasses, exceptions, builtin TypeError, builtin type
# exercises: mro_implementation_unlocked
# since: 3.9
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
