# A class keyword that nothing takes is a TypeError.
# level: language
# needs:
# exercises: object_init_subclass
# since:
try:
    class C(flag=1):
        pass
except TypeError:
    print("TypeError")
