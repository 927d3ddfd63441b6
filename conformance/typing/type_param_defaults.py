# All three kinds of type parameter can have defaults.
# level: language
# needs: functions, type-parameters, type-parameter-defaults
# exercises: _Py_set_typeparam_default
# since: 3.13
def f[A, B = 1, **P = [2], *Ts = 3]():
    pass
A, B, P, Ts = f.__type_params__
print(A.has_default(), B.has_default(), B.__default__, P.__default__, Ts.__default__)
