# Substitution spreads an object that passes for an unpacked tuple, but never a class.
# level: detail
# needs: functions, display-unpacking, classes, type-parameters, builtin int, builtin str, builtin tuple
# exercises: _unpack_args, _unpacked_tuple_args
# since: 3.12
class Spread:
    __typing_unpacked_tuple_args__ = (int, str)

def f[*Ts]():
    return tuple[*Ts]

print(f()[Spread].__args__ == (Spread,))
print(f()[Spread()].__args__)
