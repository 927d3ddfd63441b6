# A union cannot be called or derived from.
# level: language
# needs: classes, inheritance, exceptions, builtin TypeError, builtin int, builtin str
# exercises: _PyUnion_Type
# since: 3.9
try:
    (int | str)()
except TypeError:
    print("TypeError")
try:
    class C(int | str):
        pass
except TypeError:
    print("TypeError")
