# An unpacked tuple of fixed length is spread over the parameters.
# level: detail
# needs: functions, display-unpacking, type-parameters, builtin dict, builtin int, builtin str, builtin tuple
# exercises: _unpack_args
# since: 3.12
def f[A, B, *Ts]():
    return dict[A, B], tuple[*Ts]
pair, variadic = f()
print(pair[*tuple[int, str]], variadic[*tuple[int, ...]], variadic[()])
