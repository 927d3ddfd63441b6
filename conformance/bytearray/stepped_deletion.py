# A stepped slice is deleted in either direction.
# level: language
# needs:
# exercises: bytearray_ass_subscript
# since:
a = bytearray(b"abcdefgh")
del a[1::3]
print(a)
del a[-2::-2]
print(a)
