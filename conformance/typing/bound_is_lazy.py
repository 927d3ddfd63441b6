# A bound is evaluated when first read, and once.
# level: language
# needs: functions, type-parameters
# exercises: typevar_bound
# since: 3.12
def f[T: print("evaluated") or 5]():
    pass
T, = f.__type_params__
print("defined")
print(T.__bound__, T.__bound__, T.__constraints__)
