# All three kinds of type parameter can have defaults.
# level: language
# needs:
# exercises: _Py_set_typeparam_default
# since:
def f[A, B = 1, **P = [2], *Ts = 3]():
    pass
A, B, P, Ts = f.__type_params__
print(A.has_default(), B.has_default(), B.__default__, P.__default__, Ts.__default__)
