# Assigning nothing to a stepped slice deletes it.
# level: detail
# needs: bytes, slices, builtin bytearray
# exercises: bytearray_ass_subscript
# since: 3.9
a = bytearray(b"abcd")
a[::2] = b""
print(a)
