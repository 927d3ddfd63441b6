# Changing __slots__ afterwards has no effect.
# level: language
# needs: classes, slots, exceptions, builtin AttributeError
# exercises: type_new_descriptors
# since: 3.9
class C:
    __slots__ = ["x"]
C.__slots__.append("y")
try:
    C().y = 1
except AttributeError:
    print("AttributeError")
