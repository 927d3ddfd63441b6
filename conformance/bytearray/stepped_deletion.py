# A stepped slice is deleted in either direction.
# level: language
# needs: del, bytes, slices, builtin bytearray
# exercises: bytearray_ass_subscript
# since: 3.9
a = bytearray(b"abcdefgh")
del a[1::3]
print(a)
del a[-2::-2]
print(a)
