# A type statement binds an alias with a name, a module and a value.
# level: language
# needs: type-aliases, builtin int
# exercises: _Py_make_typealias
# since: 3.12
type A = int
print(A.__name__, A.__module__, A.__value__ is int, A.__type_params__, A == int)
