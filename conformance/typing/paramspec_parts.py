# A ParamSpec's args and kwargs point back to it.
# level: language
# needs: functions, type-parameters
# exercises: paramspec_args
# since: 3.12
def f[**P]():
    pass
P, = f.__type_params__
print(P.args.__origin__ is P, P.kwargs.__origin__ is P, P.args == P.args, P.args == P.kwargs)
