# A bytearray can be assigned to its own slice.
# level: language
# needs:
# exercises: bytearray_ass_subscript
# since:
a = bytearray(b"abc")
a[1:2] = a
print(a)
a[::-1] = a
print(a)
