# Aliases and type variables can be joined with |.
# level: language
# needs: type-parameters, type-aliases, builtin int
# exercises: _PyTypeAlias_Type
# since: 3.12
type A[T] = T | None
print((A | int).__args__ == (A, int), (None | A).__args__[1] is A, A.__value__.__parameters__ == A.__type_params__)
