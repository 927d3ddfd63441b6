# A class keyword that nothing takes is a TypeError.
# level: language
# needs: keyword-arguments, classes, exceptions, builtin TypeError
# exercises: object_init_subclass
# since: 3.9
try:
    class C(flag=1):
        pass
except TypeError:
    print("TypeError")
