# isinstance and issubclass say which argument is wrong.
# level: detail
# needs: exceptions, builtin TypeError, builtin int, builtin isinstance, builtin issubclass, builtin list
# exercises: check_class
# since: 3.13
try:
    isinstance(1, 1)
except TypeError as e:
    print(e)
try:
    issubclass(1, int)
except TypeError as e:
    print(e)
try:
    issubclass(int, 1)
except TypeError as e:
    print(e)
try:
    issubclass(list[int], list)
except TypeError as e:
    print(e)
