# A bytearray can be assigned to its own slice.
# level: language
# needs: bytes, slices, builtin bytearray
# exercises: bytearray_ass_subscript
# since: 3.9
a = bytearray(b"abc")
a[1:2] = a
print(a)
a[::-1] = a
print(a)
