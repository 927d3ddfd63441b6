# A mixin's __dict__ descriptor cannot replace the dict of a class.
# level: detail
# needs: keyword-arguments, classes, inheritance, multiple-inheritance, metaclasses, descriptors, exceptions, builtin AttributeError, builtin type
# exercises: raise_dict_descr_error
# since: 3.9
class Mixin:
    pass
class M(Mixin, type):
    pass
class C(metaclass=M):
    pass
print(type(Mixin.__dict__["__dict__"].__get__(C)).__name__)
try:
    Mixin.__dict__["__dict__"].__set__(C, {})
except AttributeError as e:
    print(e)
