# A bound may refer to a later type parameter or to itself.
# level: language
# needs:
# exercises: codegen_type_param_bound_or_default
# since:
def f[A: B, B: list[B]]():
    pass
A, B = f.__type_params__
print(A.__bound__ is B, B.__bound__ == list[B])
