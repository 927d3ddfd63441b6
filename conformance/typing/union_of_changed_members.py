# A union stays unhashable even if its members become hashable.
# level: detail
# needs: keyword-arguments, classes, inheritance, metaclasses, exceptions, builtin TypeError, builtin hash, builtin int, builtin type
# exercises: union_hash
# since: 3.14
class M(type):
    __hash__ = None
class A(metaclass=M):
    pass
u = A | int
M.__hash__ = type.__hash__
try:
    hash(u)
except TypeError as e:
    print(e)
