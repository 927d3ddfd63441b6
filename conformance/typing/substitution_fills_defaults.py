# Missing arguments are taken from defaults, and None and strings are converted.
# level: detail
# needs: functions, type-parameters, type-parameter-defaults, builtin bytes, builtin dict, builtin int
# exercises: typevar_typing_prepare_subst_impl
# since: 3.14
def f[K, V = bytes]():
    return dict[K, V]
print(f()[int], f()[None, "Name"])
