# A special method can be a class method or a static method.
# level: language
# needs: functions, decorators, classes, builtin classmethod, builtin staticmethod
# exercises: lookup_maybe_method
# since: 3.9
class C:
    @classmethod
    def __mul__(cls, o):
        return cls is C, o
    @staticmethod
    def __neg__():
        return "static"
print(C() * 2, -C())
