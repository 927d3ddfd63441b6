# __getstate__ caches __slotnames__ and requires a list.
# level: detail
# needs:
# exercises: _PyType_GetSlotNames
# since:
class C:
    __slots__ = ("a", "__b")
C().__getstate__()
print(C.__slotnames__)
C.__slotnames__ = ()
try:
    C().__getstate__()
except TypeError as e:
    print(e)
