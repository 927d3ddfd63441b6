# type(name, bases, dict) hands over to the bases' metaclass.
# level: language
# needs: functions, keyword-arguments, classes, inheritance, metaclasses, builtin type
# exercises: type_new_get_bases
# since: 3.9
class M(type):
    def __new__(m, name, b, d):
        print("new", name)
        return type.__new__(m, name, b, d)
class A(metaclass=M):
    pass
print(type(type("B", (A,), {})) is M)
