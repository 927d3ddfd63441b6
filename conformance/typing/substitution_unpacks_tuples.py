# An unpacked tuple of fixed length is spread over the parameters.
# level: detail
# needs:
# exercises: _unpack_args
# since:
def f[A, B, *Ts]():
    return dict[A, B], tuple[*Ts]
pair, variadic = f()
print(pair[*tuple[int, str]], variadic[*tuple[int, ...]], variadic[()])
