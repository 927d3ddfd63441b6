# `super()` follows the order of the instance's class.
# level: language
# needs: functions, classes, inheritance, multiple-inheritance, comprehensions, builtin range, builtin super
# exercises: super_init_without_args
# since: 3.9
class A:
    def who(self): return "A"
class B(A):
    def who(self): return "B" + super().who()
class C(A):
    def who(self): return "C" + super().who()
class D(B, C):
    def who(self): return "D" + super().who() + __class__.__name__
print([D().who() for _ in range(4)], B().who())
