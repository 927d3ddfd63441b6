# A mixin's __dict__ descriptor defers to a built-in base that has its own.
# level: detail
# needs: del, classes, inheritance, multiple-inheritance, descriptors, exceptions, builtin Exception, builtin TypeError
# exercises: get_builtin_base_with_dict
# since: 3.9
class Mixin:
    pass
class E(Mixin, Exception):
    pass
e = E()
e.__dict__ = {"x": 1}
print(e.x, Mixin.__dict__["__dict__"].__get__(e))
try:
    del e.__dict__
except TypeError as e:
    print(e)
