# Only the first __init_subclass__ is called, and it passes the call on.
# level: language
# needs: functions, classes, inheritance, multiple-inheritance, init-subclass, builtin super
# exercises: type_new_init_subclass
# since: 3.9
class A:
    def __init_subclass__(cls):
        print("A")
        super().__init_subclass__()
class B:
    def __init_subclass__(cls):
        print("B")
class C(A, B):
    pass
class D(B, A):
    pass
