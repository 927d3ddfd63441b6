# A bound that fails can be read again later.
# level: language
# needs: functions, exceptions, type-parameters, builtin NameError
# exercises: typevar_bound
# since: 3.12
def f[T: later]():
    pass
try:
    f.__type_params__[0].__bound__
except NameError:
    print("NameError")
later = 1
print(f.__type_params__[0].__bound__)
