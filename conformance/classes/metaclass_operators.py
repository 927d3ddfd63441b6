# Special methods of a metaclass apply to its classes.
# level: language
# needs:
# exercises: slot_nb_add
# since:
class M(type):
    def __add__(cls, n):
        return n
    def __iter__(cls):
        return iter("ab")
class C(metaclass=M):
    pass
print(C + 1, list(C))
try:
    C() + 1
except TypeError:
    print("TypeError")
