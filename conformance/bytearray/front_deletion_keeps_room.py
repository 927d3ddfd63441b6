# Deleting from the front keeps the allocation until half is gone.
# level: detail
# needs:
# exercises: bytearray_setslice_linear
# since:
a = bytearray(100)
del a[:40]
print(a.__alloc__())
del a[:20]
print(a.__alloc__(), a.__sizeof__() - bytearray().__sizeof__())
