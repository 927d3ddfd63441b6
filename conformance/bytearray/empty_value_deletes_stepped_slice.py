# Assigning nothing to a stepped slice deletes it.
# level: detail
# needs:
# exercises: bytearray_ass_subscript
# since:
a = bytearray(b"abcd")
a[::2] = b""
print(a)
