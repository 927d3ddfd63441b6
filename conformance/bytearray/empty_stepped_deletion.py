# Deleting an empty stepped slice changes nothing.
# level: language
# needs: del, bytes, slices, builtin bytearray
# exercises: bytearray_ass_subscript
# since: 3.9
a = bytearray(b"abc")
del a[2:0:2]
del a[0:2:-1]
del a[5::3]
print(a)
