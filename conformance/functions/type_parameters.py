# Type parameters have lazy bounds, constraints and defaults.
# level: language
# needs: functions, annotations, type-parameters, type-parameter-defaults, builtin float, builtin int, builtin str
# exercises: codegen_type_params
# since: 3.13
def f[T: Later, U: (int, str), *Ts, **P = [int]](x: T):
    return T
Later = float
T, U, Ts, P = f.__type_params__
print(T.__bound__, U.__constraints__, Ts, P.__default__, f(0) is T)
