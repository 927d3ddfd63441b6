# Type parameters and their parts cannot be bases.
# level: detail
# needs: functions, classes, inheritance, exceptions, type-parameters, builtin TypeError, builtin exec, builtin int, builtin str
# exercises: typevar_mro_entries
# since: 3.14
def f[T, *Ts, **P]():
    pass
T, Ts, P = f.__type_params__
for base in T, Ts, P, P.args, P.kwargs, int | str:
    try:
        exec("class C(base): pass")
    except TypeError as e:
        print(e)
