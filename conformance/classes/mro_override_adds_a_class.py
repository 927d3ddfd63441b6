# A metaclass's mro() decides where attributes are found.
# level: language
# needs: functions, keyword-arguments, classes, inheritance, metaclasses, builtin issubclass, builtin object, builtin type
# exercises: mro_invoke
# since: 3.9
class Extra:
    x = 1
class M(type):
    def mro(cls):
        return [cls, Extra, object]
class C(metaclass=M):
    pass
print(C().x, issubclass(C, Extra), C.__bases__ == (object,))
