# A class's type parameter is visible in its body and methods, and is no attribute.
# level: language
# needs: functions, classes, type-parameters, builtin hasattr
# exercises: codegen_class
# since: 3.12
class C[T]:
    seen = T
    def m(self):
        return T
print(C.seen is C().m() is C.__type_params__[0], hasattr(C, "T"))
