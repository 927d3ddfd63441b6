# Failing to delete an attribute gives an exception an empty __dict__, which __reduce__ then includes.
# level: detail
# needs:
# exercises: _PyObjectDict_SetItem, BaseException___reduce___impl
# since:
error = ValueError(1)
print(error.__reduce__())
try:
    del error.missing
except AttributeError:
    print(error.__reduce__())
