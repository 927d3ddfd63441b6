# A slice is a new bytearray.
# level: language
# needs:
# exercises: bytearray_subscript
# since:
a = bytearray(b"abc")
b = a[:]
b[0] = 65
print(a, b, a[::-2])
