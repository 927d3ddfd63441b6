# Each run of a definition makes new type parameters.
# level: language
# needs:
# exercises: _Py_make_typevar
# since:
def make():
    def f[T]():
        pass
    return f.__type_params__[0]
print(make() == make())
