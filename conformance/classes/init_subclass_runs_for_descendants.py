# __init_subclass__ runs for each descendant and not for its own class.
# level: language
# needs:
# exercises: type_new_init_subclass
# since:
class A:
    def __init_subclass__(cls):
        print(cls.__name__)
class B(A):
    pass
class C(B):
    pass
