# An alias cannot be the second argument of isinstance or issubclass.
# level: language
# needs: exceptions, builtin TypeError, builtin int, builtin isinstance, builtin issubclass, builtin list
# exercises: ga_instancecheck
# since: 3.9
try:
    isinstance([], list[int])
except TypeError:
    print("TypeError")
try:
    issubclass(list, list[int])
except TypeError:
    print("TypeError")
