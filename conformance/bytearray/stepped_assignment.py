# A stepped slice takes exactly as many bytes as it has.
# level: language
# needs:
# exercises: bytearray_ass_subscript
# since:
a = bytearray(b"abcde")
a[::-2] = b"123"
print(a)
try:
    a[::2] = b"12"
except ValueError:
    print("ValueError")
