# Special methods of a metaclass apply to its classes.
# level: language
# needs: functions, keyword-arguments, classes, inheritance, metaclasses, exceptions, builtin TypeError, builtin iter, builtin list, builtin type
# exercises: slot_nb_add
# since: 3.9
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
