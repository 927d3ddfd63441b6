# The body may set __qualname__, which is not left in the class's dict.
# level: language
# needs: classes, exceptions, builtin TypeError, builtin type
# exercises: type_new_set_ht_name
# since: 3.9
class C:
    __qualname__ = "X.Y"
print(C.__qualname__, C.__name__, "__qualname__" in C.__dict__)
try:
    type("D", (), {"__qualname__": 1})
except TypeError:
    print("TypeError")
