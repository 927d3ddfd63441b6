# __prepare__ must return a mapping.
# level: language
# needs: functions, keyword-arguments, classes, inheritance, metaclasses, exceptions, builtin TypeError, builtin type
# exercises: builtin___build_class__
# since: 3.9
class M(type):
    def __prepare__(name, bases):
        return None
try:
    class C(metaclass=M):
        pass
except TypeError:
    print("TypeError")
