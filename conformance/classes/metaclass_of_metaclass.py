# A metaclass's own metaclass sees each class statement as a call.
# level: language
# needs: functions, keyword-arguments, variadic-parameters, call-unpacking, classes, inheritance, metaclasses, builtin type
# exercises: builtin___build_class__
# since: 3.9
class MM(type):
    def __call__(m, name, *a):
        print("making", name)
        return type.__call__(m, name, *a)
class M(type, metaclass=MM):
    pass
class C(metaclass=M):
    pass
