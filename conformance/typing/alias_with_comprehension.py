# Lambdas and comprehensions in an alias see its type parameters.
# level: language
# needs: lambda, comprehensions, type-parameters, type-aliases
# exercises: codegen_typealias_body
# since: 3.12
type A[T] = ([T for _ in "a"], lambda: T)
items, get = A.__value__
print(items[0] is get() is A.__type_params__[0])
