# A class with __abstractmethods__ cannot be instantiated until they are cleared.
# level: language
# needs:
# exercises: object_new
# since:
class C:
    pass
C.__abstractmethods__ = frozenset(["m"])
try:
    C()
except TypeError:
    print("TypeError")
C.__abstractmethods__ = frozenset()
print(type(C()) is C)
