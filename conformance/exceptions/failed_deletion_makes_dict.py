# Failing to delete an attribute gives an exception an empty __dict__, which __reduce__ then includes.
# level: detail
# needs: del, exceptions, builtin AttributeError, builtin ValueError
# exercises: _PyObjectDict_SetItem, BaseException___reduce___impl
# since: 3.9
error = ValueError(1)
print(error.__reduce__())
try:
    del error.missing
except AttributeError:
    print(error.__reduce__())
