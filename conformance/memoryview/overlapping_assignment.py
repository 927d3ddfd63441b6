# Overlapping slices are copied as if through a temporary.
# level: language
# needs:
# exercises: copy_base
# since:
a = bytearray(b"abcde")
m = memoryview(a)
m[1:] = m[:-1]
print(a)
m[:-2] = m[2:]
print(a)
