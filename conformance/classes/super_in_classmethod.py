# super() in a class method keeps the class of the call.
# level: language
# needs: functions, decorators, classes, inheritance, builtin classmethod, builtin super
# exercises: supercheck
# since: 3.9
class A:
    @classmethod
    def m(cls):
        return cls.__name__
class B(A):
    @classmethod
    def m(cls):
        return super().m() + "!"
class C(B):
    pass
print(C.m(), C().m())
