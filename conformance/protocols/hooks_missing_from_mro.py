# A class whose MRO lacks object has no default repr, format or dir.
# level: detail
# needs:
# exercises: _dir_object
# since:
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
