# super() in a class method keeps the class of the call.
# level: language
# needs:
# exercises: supercheck
# since:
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
