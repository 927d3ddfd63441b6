# A declared type variable has inferred variance.
# level: language
# needs:
# exercises: _Py_make_typevar
# since:
def f[T]():
    pass
T, = f.__type_params__
print(T.__infer_variance__, T.__covariant__, T.__contravariant__)
