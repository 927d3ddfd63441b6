# A `bytearray` leaves room when it grows a little, and shrinks when half empty.
# level: detail
# needs: del, slices, builtin bytearray, builtin bytes, builtin dict, builtin list, builtin range
# exercises: PyByteArray_Resize
# since: 3.9
data, sizes = bytearray(), []
for _ in range(60):
    data.append(0)
    sizes.append(data.__alloc__())
while data:
    del data[:4]
    sizes.append(data.__alloc__())
data += bytes(100)
print(list(dict.fromkeys(sizes)), data.__alloc__())
