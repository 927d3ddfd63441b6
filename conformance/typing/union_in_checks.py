# isinstance and issubclass accept a union.
# level: language
# needs: exceptions, builtin TypeError, builtin bool, builtin bytes, builtin int, builtin isinstance, builtin issubclass, builtin list, builtin str
# exercises: object_recursive_isinstance
# since: 3.10
print(isinstance(None, int | None), isinstance("a", int | bytes), issubclass(bool, str | int))
try:
    isinstance([], str | list[int])
except TypeError:
    print("TypeError")
