# type is its own type and a subclass of object.
# level: language
# needs: builtin isinstance, builtin issubclass, builtin object, builtin type
# exercises: PyType_Type
# since: 3.9
print(type(type) is type, type(object) is type, isinstance(type, object), issubclass(object, type))
