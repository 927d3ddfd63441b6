# A class with __abstractmethods__ cannot be instantiated until they are cleared.
# level: detail
# needs: classes, exceptions, builtin TypeError, builtin frozenset, builtin type
# exercises: object_new
# since: 3.9
class C:
    pass
C.__abstractmethods__ = frozenset(["m"])
try:
    C()
except TypeError:
    print("TypeError")
C.__abstractmethods__ = frozenset()
print(type(C()) is C)
