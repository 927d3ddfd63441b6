# A generic function lists its type parameters, and others have none.
# level: language
# needs:
# exercises: codegen_type_params
# since:
def f[T, *Ts, **P]():
    pass
def g():
    pass
print([p.__name__ for p in f.__type_params__], g.__type_params__)
