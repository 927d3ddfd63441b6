# Deleting an item closes the gap.
# level: language
# needs: del, bytes, builtin bytearray
# exercises: bytearray_ass_subscript
# since: 3.9
a = bytearray(b"abcd")
del a[0]
del a[-2]
print(a)
