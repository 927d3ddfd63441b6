# __prepare__ must return a mapping.
# level: language
# needs:
# exercises: builtin___build_class__
# since:
class M(type):
    def __prepare__(name, bases):
        return None
try:
    class C(metaclass=M):
        pass
except TypeError:
    print("TypeError")
