# The value of a `type` statement is evaluated once, on demand.
# level: language
# needs: type-parameters, type-aliases, builtin list
# exercises: typealias_get_value
# since: 3.12
type Alias[T] = print("evaluated") or list[T]
print(Alias, Alias.__type_params__)
print(Alias.__value__, Alias.__value__)
