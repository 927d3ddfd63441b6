# An error in __init_subclass__ leaves the name unbound.
# level: language
# needs: functions, classes, inheritance, init-subclass, exceptions, builtin KeyError, builtin NameError
# exercises: type_new_init_subclass
# since: 3.9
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
