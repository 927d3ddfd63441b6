# A bytearray works as a queue.
# level: language
# needs: del, bytes, slices, builtin bytearray, builtin range
# exercises: bytearray_setslice_linear
# since: 3.9
a = bytearray(b"abcdef")
for n in range(48, 58):
    del a[:1]
    a.append(n)
a[:0] = b"<"
print(a)
