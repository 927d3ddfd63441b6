# object.__getattribute__ sees the dictionary of a class, but not that of a built-in type.
# level: detail
# needs: classes, exceptions, builtin AttributeError, builtin int, builtin object
# exercises: _PyObject_GenericGetAttrWithDict
# since: 3.12
class C:
    real = 1
print(object.__getattribute__(C, "real"))
try:
    object.__getattribute__(int, "real")
except AttributeError as error:
    print(error)
