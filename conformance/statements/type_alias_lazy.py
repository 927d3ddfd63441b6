# The value of a `type` statement is evaluated once, on demand.
# level: language
# needs:
# exercises: typealias_get_value
# since:
type Alias[T] = print("evaluated") or list[T]
print(Alias, Alias.__type_params__)
print(Alias.__value__, Alias.__value__)
