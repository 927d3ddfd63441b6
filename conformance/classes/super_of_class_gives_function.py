# super(B, B) gives plain functions.
# level: language
# needs: functions, classes, inheritance, builtin super
# exercises: do_super_lookup
# since: 3.9
class A:
    def m(self):
        pass
class B(A):
    pass
print(super(B, B).m is A.m)
