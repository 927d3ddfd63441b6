# A starred type parameter takes any number of arguments.
# level: language
# needs:
# exercises: _Py_subs_parameters
# since:
def f[T, *Ts]():
    return tuple[*Ts, T]
print(f()[int] == tuple[int], f()[int, str, bytes] == tuple[int, str, bytes])
