# super() goes on along the order of the instance's class.
# level: language
# needs: functions, decorators, classes, inheritance, multiple-inheritance, builtin classmethod, builtin super
# exercises: do_super_lookup
# since: 3.9
class A:
    def who(self): return 'A'
    @classmethod
    def make(cls): return cls.__name__
class B(A):
    def who(self): return 'B' + super().who()
class C(A):
    def who(self): return 'C' + super().who()
class D(B, C):
    up = super(B)
print(D().who(), super(B, D).make(), D().up.who(), super(B, D()).__class__)
