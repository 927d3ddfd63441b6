# A mixin's __dict__ descriptor cannot replace the dict of a class.
# level: detail
# needs:
# exercises: raise_dict_descr_error
# since:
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
