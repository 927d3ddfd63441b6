# MemoryError instances are fresh, and an impossible size raises one.
# level: detail
# needs: del, exceptions, builtin MemoryError, builtin repr
# exercises: MemoryError_new
# since: 3.9
a = MemoryError(1)
a.x = 2
del a
print(MemoryError().args, MemoryError().__dict__)
try:
    [0] * (2 ** 62)
except MemoryError as e:
    print(repr(e))
