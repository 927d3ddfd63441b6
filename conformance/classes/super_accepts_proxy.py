# super accepts an object whose __class__ is right.
# level: detail
# needs: functions, classes, inheritance, builtin super
# exercises: supercheck
# since: 3.9
class A:
    def m(self):
        return "A"
class B(A):
    pass
class Proxy:
    __class__ = B
print(super(B, Proxy()).m())
