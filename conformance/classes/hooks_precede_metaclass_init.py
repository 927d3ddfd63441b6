# __init_subclass__ runs inside type.__new__, before the metaclass's __init__ and the decorators.
# level: language
# needs: functions, keyword-arguments, variadic-parameters, decorators, classes, inheritance, metaclasses, init-subclass, builtin callable, builtin type
# exercises: type_new_impl
# since: 3.9
class M(type):
    def __init__(cls, name, *a):
        print("init", name)
class A(metaclass=M):
    def __init_subclass__(cls):
        print("subclass")
@print
@callable
class B(A):
    pass
