# A string as __slots__ is one name.
# level: language
# needs: classes, slots, exceptions, builtin AttributeError
# exercises: type_new_get_slots
# since: 3.9
class C:
    __slots__ = "ab"
c = C()
c.ab = 1
try:
    c.a = 1
except AttributeError:
    print("AttributeError")
print(C.__slots__)
