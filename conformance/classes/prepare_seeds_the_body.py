# Names from __prepare__ are visible in the body and stay in the class.
# level: language
# needs: functions, keyword-arguments, classes, inheritance, metaclasses, builtin type
# exercises: builtin___build_class__
# since: 3.9
class M(type):
    def __prepare__(name, bases):
        return {"seed": 2}
class C(metaclass=M):
    x = seed * 2
print(C.x, C.seed)
