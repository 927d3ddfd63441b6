# super(B, B) gives plain functions.
# level: language
# needs:
# exercises: do_super_lookup
# since:
class A:
    def m(self):
        pass
class B(A):
    pass
print(super(B, B).m is A.m)
