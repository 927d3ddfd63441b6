# In a metaclass, super() treats the class as an instance.
# level: language
# needs: functions, keyword-arguments, classes, inheritance, metaclasses, builtin super, builtin type
# exercises: supercheck
# since: 3.9
class M(type):
    def __call__(cls):
        return [super().__call__()]
class C(metaclass=M):
    pass
print(type(C()[0]) is C)
