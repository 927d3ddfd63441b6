# A generic method's bounds and a nested generic class's bases see class variables.
# level: language
# needs: functions, classes, inheritance, type-parameters, builtin int, builtin issubclass
# exercises: symtable_enter_type_param_block
# since: 3.12
class C:
    Base = int
    def m[T: Base](self):
        pass
    class D[T](Base):
        pass
print(C.m.__type_params__[0].__bound__ is int, issubclass(C.D, int))
