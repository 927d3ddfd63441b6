# Substitution counts its arguments.
# level: detail
# needs:
# exercises: _Py_subs_parameters
# since:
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
