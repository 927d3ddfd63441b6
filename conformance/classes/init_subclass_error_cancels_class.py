# An error in __init_subclass__ leaves the name unbound.
# level: language
# needs:
# exercises: type_new_init_subclass
# since:
class A:
    def __init_subclass__(cls):
        raise KeyError
try:
    class B(A):
        pass
except KeyError:
    print("KeyError")
try:
    B
except NameError:
    print("NameError")
