# A type parameter is visible in the body and not outside.
# level: language
# needs:
# exercises: codegen_type_params
# since:
def f[T]():
    return T
print(f() is f.__type_params__[0])
try:
    T
except NameError:
    print("NameError")
