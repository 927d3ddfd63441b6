# A tuple after the colon gives constraints and no bound.
# level: language
# needs: functions, type-parameters
# exercises: typevar_constraints
# since: 3.14
def f[T: (1, 2)]():
    pass
T, = f.__type_params__
print(T.__constraints__, T.__bound__)
