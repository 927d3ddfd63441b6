# Subscripting an alias replaces its type variables at any depth.
# level: language
# needs:
# exercises: _Py_subs_parameters
# since:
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
