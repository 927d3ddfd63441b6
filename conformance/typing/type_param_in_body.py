# A type parameter is visible in the body and not outside.
# level: language
# needs: functions, exceptions, type-parameters, builtin NameError
# exercises: codegen_type_params
# since: 3.12
def f[T]():
    return T
print(f() is f.__type_params__[0])
try:
    T
except NameError:
    print("NameError")
