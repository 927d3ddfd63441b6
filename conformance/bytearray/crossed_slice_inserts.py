# Assigning to a slice whose bounds cross inserts at its start.
# level: language
# needs: bytes, slices, builtin bytearray
# exercises: bytearray_ass_subscript
# since: 3.9
a = bytearray(b"abcd")
a[3:1] = b"X"
print(a)
