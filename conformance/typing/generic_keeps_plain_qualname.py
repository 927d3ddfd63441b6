# The type parameters' scope does not show in __qualname__.
# level: language
# needs: functions, classes, type-parameters
# exercises: compiler_set_qualname
# since: 3.12
class C[T]:
    def m[U](self):
        pass
print(C.__qualname__, C.m.__qualname__)
