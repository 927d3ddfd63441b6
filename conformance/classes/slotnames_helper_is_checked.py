# The result of copyreg._slotnames must be a list or None.
# level: detail
# needs:
# exercises: _PyType_GetSlotNames
# since:
import copyreg
class C:
    pass
copyreg._slotnames = lambda cls: ()
try:
    C().__getstate__()
except TypeError as e:
    print(e)
