# Substitution counts its arguments.
# level: detail
# needs: functions, display-unpacking, exceptions, type-parameters, builtin TypeError, builtin dict, builtin int, builtin tuple
# exercises: _Py_subs_parameters
# since: 3.13
def f[K, V, *Ts]():
    return dict[K, V], tuple[K, V, *Ts]
pair, variadic = f()
try:
    pair[int]
except TypeError as e:
    print(e)
try:
    pair[int, int, int]
except TypeError as e:
    print(e)
try:
    variadic[int]
except TypeError as e:
    print(e)
try:
    pair[int, int][int]
except TypeError as e:
    print(e)
