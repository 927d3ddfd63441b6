# Decorators are evaluated outside the type parameters' scope.
# level: language
# needs:
# exercises: codegen_function
# since:
T = id
@T
def f[T]():
    pass
print(type(f) is int)
