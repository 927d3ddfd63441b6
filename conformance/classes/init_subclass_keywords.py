# Class keywords other than metaclass go to __init_subclass__.
# level: language
# needs:
# exercises: type_new_init_subclass
# since:
class A:
    def __init_subclass__(cls, **k):
        print(k)
class B(A, a=1, metaclass=type, b=2):
    pass
type("C", (A,), {}, c=3)
