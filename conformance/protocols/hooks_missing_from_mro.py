# A class whose MRO lacks object has no default repr, format or dir.
# level: detail
# needs: functions, keyword-arguments, classes, inheritance, metaclasses, exceptions, builtin TypeError, builtin dir, builtin format, builtin object, builtin type
# exercises: _dir_object
# since: 3.9
class M(type):
    def mro(cls):
        return [cls] if bare else [cls, object]
bare = False
class C(metaclass=M):
    pass
c, bare = C(), True
C.__bases__ = (object,)
try:
    dir(c)
except TypeError as e:
    print(e)
try:
    format(c)
except TypeError as e:
    print(e)
