# Annotations see the type parameters.
# level: language
# needs: functions, annotations, type-parameters, builtin list
# exercises: codegen_function
# since: 3.12
def f[T](a: T) -> list[T]:
    pass
T, = f.__type_params__
print(f.__annotations__ == {"a": T, "return": list[T]})
