# super() goes to the next class of the instance's MRO, which may be a sibling.
# level: language
# needs: functions, classes, inheritance, multiple-inheritance, builtin super
# exercises: do_super_lookup
# since: 3.9
class A:
    def m(self):
        return "A"
class B(A):
    def m(self):
        return "B" + super().m()
class C(A):
    def m(self):
        return "C" + super().m()
class D(B, C):
    pass
print(B().m(), D().m())
