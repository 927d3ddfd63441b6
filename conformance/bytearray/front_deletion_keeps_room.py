# Deleting from the front keeps the allocation until half is gone.
# level: detail
# needs: del, slices, builtin bytearray
# exercises: bytearray_setslice_linear
# since: 3.9
a = bytearray(100)
del a[:40]
print(a.__alloc__())
del a[:20]
print(a.__alloc__(), a.__sizeof__() - bytearray().__sizeof__())
