# Subscripting a union replaces its type variables.
# level: language
# needs:
# exercises: union_getitem
# since:
def f[T]():
    return list[T] | T | int
print(f()[int] == list[int] | int)
try:
    (int | str)[int]
except TypeError:
    print("TypeError")
