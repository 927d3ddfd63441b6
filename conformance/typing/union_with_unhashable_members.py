# A union of unhashable members still drops duplicates and compares.
# level: detail
# needs: keyword-arguments, classes, inheritance, metaclasses, exceptions, builtin TypeError, builtin hash, builtin int, builtin type
# exercises: union_hash
# since: 3.14
class M(type):
    __hash__ = None
class A(metaclass=M):
    pass
class B(metaclass=M):
    pass
print(A | B | A | int, A | B == B | A, A | int == B | int)
try:
    hash(A | B)
except TypeError as e:
    print(e)
