# A parameter may have the name of a type parameter.
# level: language
# needs:
# exercises: symtable_enter_type_param_block
# since:
def f[T](T):
    return T
print(f(1))
