# A class is larger than a static type, and larger still with keys to share.
# level: detail
# needs: classes, slots, builtin int, builtin type
# exercises: type___sizeof___impl
# since: 3.14
class Plain:
    pass
class Slotted:
    __slots__ = ()
print(type.__sizeof__(int), type.__sizeof__(Slotted), type.__sizeof__(Plain))
