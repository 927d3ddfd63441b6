# A stepped slice takes exactly as many bytes as it has.
# level: language
# needs: exceptions, bytes, slices, builtin ValueError, builtin bytearray
# exercises: bytearray_ass_subscript
# since: 3.9
a = bytearray(b"abcde")
a[::-2] = b"123"
print(a)
try:
    a[::2] = b"12"
except ValueError:
    print("ValueError")
