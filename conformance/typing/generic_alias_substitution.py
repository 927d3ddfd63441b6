# Subscripting an alias replaces its type variables at any depth.
# level: language
# needs: functions, exceptions, type-parameters, builtin TypeError, builtin dict, builtin int, builtin len, builtin list, builtin str, builtin tuple
# exercises: _Py_subs_parameters
# since: 3.12
def f[K, V]():
    return dict[K, list[tuple[V, K]]]
print(len(f().__parameters__), f()[int, str] == dict[int, list[tuple[str, int]]])
try:
    f()[int]
except TypeError:
    print("TypeError")
try:
    list[int][str]
except TypeError:
    print("TypeError")
