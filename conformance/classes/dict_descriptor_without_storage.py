# The __dict__ and __weakref__ descriptors check the class of their object.
# level: detail
# needs: classes, descriptors, slots, exceptions, builtin TypeError
# exercises: subtype_getweakref
# since: 3.9
class A:
    pass
class S:
    __slots__ = ()
for name in "__dict__", "__weakref__":
    try:
        A.__dict__[name].__get__(S())
    except TypeError as e:
        print(e)
