# type() gives the real class, while isinstance also believes __class__.
# level: language
# needs:
# exercises: type_call
# since:
class C:
    __class__ = int
c = C()
print(type(c) is C, isinstance(c, int), isinstance(c, C))
