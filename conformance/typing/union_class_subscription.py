# The union type itself can be subscripted.
# level: detail
# needs:
# exercises: union_class_getitem
# since:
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
