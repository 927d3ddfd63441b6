# type() gives the real class, while isinstance also believes __class__.
# level: language
# needs: classes, builtin int, builtin isinstance, builtin type
# exercises: type_call
# since: 3.9
class C:
    __class__ = int
c = C()
print(type(c) is C, isinstance(c, int), isinstance(c, C))
