# Assigning to a slice whose bounds cross inserts at its start.
# level: language
# needs:
# exercises: bytearray_ass_subscript
# since:
a = bytearray(b"abcd")
a[3:1] = b"X"
print(a)
