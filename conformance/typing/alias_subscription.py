# Only a generic alias can be subscripted.
# level: language
# needs: exceptions, type-parameters, type-aliases, builtin TypeError, builtin int, builtin list
# exercises: typealias_subscript
# since: 3.12
type A[T] = list[T]
type B = int
print(A[int].__origin__ is A, A[int].__args__ == (int,), A.__value__.__args__ == A.__type_params__)
try:
    B[int]
except TypeError:
    print("TypeError")
