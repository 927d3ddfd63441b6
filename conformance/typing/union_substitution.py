# Subscripting a union replaces its type variables.
# level: language
# needs: functions, exceptions, type-parameters, builtin TypeError, builtin int, builtin list, builtin str
# exercises: union_getitem
# since: 3.12
def f[T]():
    return list[T] | T | int
print(f()[int] == list[int] | int)
try:
    (int | str)[int]
except TypeError:
    print("TypeError")
