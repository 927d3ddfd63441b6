# A subclass of a generic class has no type parameters of its own.
# level: language
# needs:
# exercises: type_get_type_params
# since:
class A[T]:
    pass
class B(A):
    pass
print(B.__type_params__, int.__type_params__)
