# A generic class derives from Generic and can be subscripted.
# level: language
# needs: classes, exceptions, type-parameters, builtin TypeError, builtin int, builtin str, builtin type
# exercises: _Py_subscript_generic
# since: 3.12
class C[T]:
    pass
print(C.__bases__[0].__name__, C[int].__origin__ is C, C[int].__args__ == (int,), type(C[int]()) is C)
try:
    C[int, str]
except TypeError:
    print("TypeError")
