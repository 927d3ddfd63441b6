# A class's __name__ takes a string without NUL.
# level: detail
# needs: classes, exceptions, bytes, builtin TypeError, builtin ValueError
# exercises: type_set_name
# since: 3.9
class C:
    pass
C.__name__ = "a.b"
print(C.__name__, C.__qualname__)
try:
    C.__name__ = b"x"
except TypeError:
    print("TypeError")
try:
    C.__name__ = "a\0"
except ValueError:
    print("ValueError")
