# A union cannot be called or derived from.
# level: language
# needs:
# exercises: _PyUnion_Type
# since:
try:
    (int | str)()
except TypeError:
    print("TypeError")
try:
    class C(int | str):
        pass
except TypeError:
    print("TypeError")
