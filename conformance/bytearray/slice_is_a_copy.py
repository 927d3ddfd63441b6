# A slice is a new bytearray.
# level: language
# needs: bytes, slices, builtin bytearray
# exercises: bytearray_subscript
# since: 3.9
a = bytearray(b"abc")
b = a[:]
b[0] = 65
print(a, b, a[::-2])
