# A bytearray with a view can be changed if its size stays.
# level: language
# needs:
# exercises: bytearray_setslice_linear
# since:
a = bytearray(b"abc")
m = memoryview(a)
a[:2] = b"XY"
a.reverse()
a.extend(b"")
a *= 1
print(bytes(m))
