# An alias names the check that refuses it.
# level: detail
# needs: exceptions, builtin TypeError, builtin int, builtin isinstance, builtin issubclass, builtin list
# exercises: ga_subclasscheck
# since: 3.9
try:
    isinstance(1, list[int])
except TypeError as e:
    print(e)
try:
    issubclass(int, list[int])
except TypeError as e:
    print(e)
try:
    list[int] | 1
except TypeError as e:
    print(e)
