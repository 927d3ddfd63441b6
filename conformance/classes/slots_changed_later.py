# Changing __slots__ afterwards has no effect.
# level: language
# needs:
# exercises: type_new_descriptors
# since:
class C:
    __slots__ = ["x"]
C.__slots__.append("y")
try:
    C().y = 1
except AttributeError:
    print("AttributeError")
