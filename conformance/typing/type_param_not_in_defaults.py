# Defaults are evaluated outside the type parameters' scope.
# level: language
# needs: functions, default-arguments, keyword-only, type-parameters
# exercises: codegen_function
# since: 3.12
T = "outer"
def f[T](a=T, *, b=T):
    return a, b
print(f())
