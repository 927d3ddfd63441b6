# Iterating a TypeVarTuple gives Unpack of it, and it cannot be substituted bare.
# level: detail
# needs: functions, display-unpacking, exceptions, type-parameters, builtin TypeError, builtin int, builtin list, builtin tuple
# exercises: typevar_new_impl
# since: 3.12
def f[*Ts]():
    pass
Ts, = f.__type_params__
print(list(Ts), tuple[int, *Ts])
try:
    Ts.__typing_subst__(int)
except TypeError as e:
    print(e)
