# A slice can be replaced by more bytes or fewer.
# level: language
# needs: bytes, slices, builtin bytearray
# exercises: bytearray_setslice_linear
# since: 3.9
a = bytearray(b"abcd")
a[1:2] = b"XYZ"
print(a)
a[:4] = [45]
print(a)
