# A tuple after the colon gives constraints and no bound.
# level: language
# needs:
# exercises: typevar_constraints
# since:
def f[T: (1, 2)]():
    pass
T, = f.__type_params__
print(T.__constraints__, T.__bound__)
