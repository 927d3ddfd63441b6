# Appending allocates ahead, and a large cut gives the room back.
# level: detail
# needs: del, slices, builtin bytearray, builtin range
# exercises: bytearray_resize_lock_held
# since: 3.9
a = bytearray()
sizes = []
for n in range(30):
    a.append(n)
    if a.__alloc__() not in sizes:
        sizes.append(a.__alloc__())
del a[3:]
print(sizes, a.__alloc__())
