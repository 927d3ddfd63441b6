# Deleting an item closes the gap.
# level: language
# needs:
# exercises: bytearray_ass_subscript
# since:
a = bytearray(b"abcd")
del a[0]
del a[-2]
print(a)
