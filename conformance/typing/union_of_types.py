# | on classes makes a union, with None standing for its type.
# level: language
# needs: builtin int, builtin type
# exercises: _Py_union_type_or
# since: 3.10
u = int | None
print(u.__args__ == (int, type(None)), u)
