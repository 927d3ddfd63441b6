# evaluate_bound and its like compute the value, or are None.
# level: language
# needs: functions, type-parameters, type-parameter-defaults
# exercises: typevar_evaluate_bound
# since: 3.14
def f[T: 1 = 2]():
    pass
T, = f.__type_params__
print(T.evaluate_bound(1), T.evaluate_default(1), T.evaluate_constraints)
