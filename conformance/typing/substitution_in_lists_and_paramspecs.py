# Parameters are found inside list arguments, and a ParamSpec takes a list.
# level: detail
# needs: functions, type-parameters, builtin bytes, builtin int, builtin list, builtin str
# exercises: _Py_make_parameters
# since: 3.14
def f[T, **P]():
    return list[[T, int], P]
print(f().__parameters__, f()[str, [int, bytes]], f()[str, ...])
