# Each run of a definition makes new type parameters.
# level: language
# needs: functions, type-parameters
# exercises: _Py_make_typevar
# since: 3.12
def make():
    def f[T]():
        pass
    return f.__type_params__[0]
print(make() == make())
