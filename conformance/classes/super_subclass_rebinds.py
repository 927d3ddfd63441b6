# An unbound subclass of super is bound by calling that subclass.
# level: detail
# needs: functions, variadic-parameters, call-unpacking, classes, inheritance, descriptors, builtin len, builtin super, builtin type
# exercises: super_descr_get
# since: 3.9
class S(super):
    def __init__(self, *a):
        print(len(a))
        super().__init__(*a)
class C:
    pass
C.up = S(C)
bound = C().up
print(type(bound).__name__, bound.__get__(C()) is bound)
