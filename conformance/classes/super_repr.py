# The repr of super shows its class and its object's type.
# level: detail
# needs: classes, builtin object, builtin super
# exercises: super_repr
# since: 3.9
class C:
    pass
print(super(C), super(C, C()), super(object, C), super.__new__(super))
