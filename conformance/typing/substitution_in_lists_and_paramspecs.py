# Parameters are found inside list arguments, and a ParamSpec takes a list.
# level: detail
# needs:
# exercises: _Py_make_parameters
# since:
def f[T, **P]():
    return list[[T, int], P]
print(f().__parameters__, f()[str, [int, bytes]], f()[str, ...])
