# A bound is evaluated when first read, and once.
# level: language
# needs:
# exercises: typevar_bound
# since:
def f[T: print("evaluated") or 5]():
    pass
T, = f.__type_params__
print("defined")
print(T.__bound__, T.__bound__, T.__constraints__)
