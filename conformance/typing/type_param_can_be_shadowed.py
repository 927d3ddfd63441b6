# A parameter may have the name of a type parameter.
# level: language
# needs: functions, type-parameters
# exercises: symtable_enter_type_param_block
# since: 3.12
def f[T](T):
    return T
print(f(1))
