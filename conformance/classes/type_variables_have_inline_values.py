# The types of type variables have the flag for inline values.
# level: detail
# needs: functions, comprehensions, type-parameters, builtin type
# exercises: type_ready_managed_dict
# since: 3.14
def f[T, *Ts, **P]():
    pass
print([type(parameter).__flags__ & 0b11100 for parameter in f.__type_params__])
