# super() follows an assignment to __bases__.
# level: detail
# needs: functions, classes, inheritance, builtin super
# exercises: do_super_lookup
# since: 3.9
class A:
    x = "A"
class B:
    x = "B"
class C(A):
    def m(self):
        return super().x
print(C().m())
C.__bases__ = (B,)
print(C().m())
