# Decorators are evaluated outside the type parameters' scope.
# level: language
# needs: functions, decorators, type-parameters, builtin id, builtin int, builtin type
# exercises: codegen_function
# since: 3.12
T = id
@T
def f[T]():
    pass
print(type(f) is int)
