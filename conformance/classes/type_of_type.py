# type is its own type and a subclass of object.
# level: language
# needs:
# exercises: PyType_Type
# since:
print(type(type) is type, type(object) is type, isinstance(type, object), issubclass(object, type))
