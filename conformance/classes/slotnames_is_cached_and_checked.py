# __getstate__ caches __slotnames__ and requires a list.
# level: detail
# needs: classes, slots, exceptions, builtin TypeError
# exercises: _PyType_GetSlotNames
# since: 3.11
class C:
    __slots__ = ("a", "__b")
C().__getstate__()
print(C.__slotnames__)
C.__slotnames__ = ()
try:
    C().__getstate__()
except TypeError as e:
    print(e)
