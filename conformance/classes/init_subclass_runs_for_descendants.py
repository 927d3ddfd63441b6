# __init_subclass__ runs for each descendant and not for its own class.
# level: language
# needs: functions, classes, inheritance, init-subclass
# exercises: type_new_init_subclass
# since: 3.9
class A:
    def __init_subclass__(cls):
        print(cls.__name__)
class B(A):
    pass
class C(B):
    pass
