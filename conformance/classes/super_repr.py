# The repr of super shows its class and its object's type.
# level: detail
# needs:
# exercises: super_repr
# since:
class C:
    pass
print(super(C), super(C, C()), super(object, C), super.__new__(super))
