# | on classes makes a union, with None standing for its type.
# level: language
# needs:
# exercises: _Py_union_type_or
# since:
u = int | None
print(u.__args__ == (int, type(None)), u)
