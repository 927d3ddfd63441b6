# Defaults are evaluated outside the type parameters' scope.
# level: language
# needs:
# exercises: codegen_function
# since:
T = "outer"
def f[T](a=T, *, b=T):
    return a, b
print(f())
