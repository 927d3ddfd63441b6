# A class's __qualname__ takes a string.
# level: language
# needs: classes, exceptions, builtin TypeError
# exercises: type_set_qualname
# since: 3.9
class C:
    pass
C.__qualname__ = "p.Q"
try:
    C.__qualname__ = 3
except TypeError:
    print("TypeError")
print(C.__qualname__, C.__name__)
