# A declared type variable has inferred variance.
# level: language
# needs: functions, type-parameters
# exercises: _Py_make_typevar
# since: 3.12
def f[T]():
    pass
T, = f.__type_params__
print(T.__infer_variance__, T.__covariant__, T.__contravariant__)
