# super accepts an object whose __class__ is right.
# level: language
# needs:
# exercises: supercheck
# since:
class A:
    def m(self):
        return "A"
class B(A):
    pass
class Proxy:
    __class__ = B
print(super(B, Proxy()).m())
