# A generic function lists its type parameters, and others have none.
# level: language
# needs: functions, comprehensions, type-parameters
# exercises: codegen_type_params
# since: 3.12
def f[T, *Ts, **P]():
    pass
def g():
    pass
print([p.__name__ for p in f.__type_params__], g.__type_params__)
