# A starred type parameter takes any number of arguments.
# level: language
# needs: functions, display-unpacking, type-parameters, builtin bytes, builtin int, builtin str, builtin tuple
# exercises: _Py_subs_parameters
# since: 3.12
def f[T, *Ts]():
    return tuple[*Ts, T]
print(f()[int] == tuple[int], f()[int, str, bytes] == tuple[int, str, bytes])
