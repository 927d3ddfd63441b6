# A subclass of a generic class has no type parameters of its own.
# level: language
# needs: classes, inheritance, type-parameters, builtin int
# exercises: type_get_type_params
# since: 3.12
class A[T]:
    pass
class B(A):
    pass
print(B.__type_params__, int.__type_params__)
