# Annotations see the type parameters.
# level: language
# needs:
# exercises: codegen_function
# since:
def f[T](a: T) -> list[T]:
    pass
T, = f.__type_params__
print(f.__annotations__ == {"a": T, "return": list[T]})
