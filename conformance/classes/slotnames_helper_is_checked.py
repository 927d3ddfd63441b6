# The result of copyreg._slotnames must be a list or None.
# level: detail
# needs: lambda, classes, exceptions, import copyreg, builtin TypeError
# exercises: _PyType_GetSlotNames
# since: 3.11
import copyreg
class C:
    pass
copyreg._slotnames = lambda cls: ()
try:
    C().__getstate__()
except TypeError as e:
    print(e)
