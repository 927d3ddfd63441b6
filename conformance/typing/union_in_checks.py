# isinstance and issubclass accept a union.
# level: language
# needs:
# exercises: object_recursive_isinstance
# since:
print(isinstance(None, int | None), isinstance("a", int | bytes), issubclass(bool, str | int))
try:
    isinstance([], str | list[int])
except TypeError:
    print("TypeError")
