# A bytearray with a view can be changed if its size stays.
# level: language
# needs: bytes, slices, builtin bytearray, builtin bytes, builtin memoryview
# exercises: bytearray_setslice_linear
# since: 3.9
a = bytearray(b"abc")
m = memoryview(a)
a[:2] = b"XY"
a.reverse()
a.extend(b"")
a *= 1
print(bytes(m))
