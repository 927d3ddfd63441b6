# A super object shows its class, its object and that object's class.
# level: language
# needs: classes, inheritance, builtin super
# exercises: super_members
# since: 3.9
class A:
    pass
class B(A):
    pass
b = B()
s = super(A, b)
print(s.__thisclass__ is A, s.__self__ is b, s.__self_class__ is B, s.__class__ is super)
