# An instance with __slots__ has those attributes and no dict.
# level: language
# needs: classes, slots, exceptions, builtin AttributeError, builtin hasattr
# exercises: type_new_slots_impl
# since: 3.9
class C:
    __slots__ = ("x",)
c = C()
c.x = 1
print(c.x, hasattr(c, "__dict__"))
try:
    c.y = 2
except AttributeError:
    print("AttributeError")
