# A bound may refer to a later type parameter or to itself.
# level: language
# needs: functions, type-parameters, builtin list
# exercises: codegen_type_param_bound_or_default
# since: 3.12
def f[A: B, B: list[B]]():
    pass
A, B = f.__type_params__
print(A.__bound__ is B, B.__bound__ == list[B])
