# A class's __dict__ descriptor defers to that of a built-in base.
# level: detail
# needs: del, classes, inheritance, multiple-inheritance, exceptions, builtin Exception, builtin TypeError
# exercises: subtype_dict, subtype_setdict, get_builtin_base_with_dict
# since: 3.9
class Mixin:
    pass
class Error(Mixin, Exception):
    pass
error = Error()
error.__dict__ = {"a": 1}
print(error.a, error.__dict__)
try:
    del error.__dict__
except TypeError as e:
    print(e)
