# A type statement binds an alias with a name, a module and a value.
# level: language
# needs:
# exercises: _Py_make_typealias
# since:
type A = int
print(A.__name__, A.__module__, A.__value__ is int, A.__type_params__, A == int)
