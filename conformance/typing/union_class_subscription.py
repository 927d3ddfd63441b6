# The union type itself can be subscripted.
# level: detail
# needs: exceptions, builtin TypeError, builtin int, builtin str, builtin type
# exercises: union_class_getitem
# since: 3.14
Union = type(int | str)
u = Union[int, "Name", None]
print(Union, u, Union[int], u.__origin__, u.__name__, u.__qualname__, u | "Other")
try:
    Union[()]
except TypeError as e:
    print(e)
try:
    Union()
except TypeError as e:
    print(e)
try:
    Union[int, (1, 2)]
except TypeError as e:
    print(e)
