# A metaclass decides a class's truth, text and equality.
# level: language
# needs: functions, keyword-arguments, classes, inheritance, metaclasses, builtin bool, builtin int, builtin issubclass, builtin type
# exercises: slot_nb_bool
# since: 3.9
class M(type):
    def __bool__(cls):
        return False
    def __repr__(cls):
        return "custom"
    def __eq__(cls, o):
        return True
class C(metaclass=M):
    pass
print(bool(C), C, C == 1, bool(C()), issubclass(int, C))
