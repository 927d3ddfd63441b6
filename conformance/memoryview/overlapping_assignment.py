# Overlapping slices are copied as if through a temporary.
# level: language
# needs: bytes, slices, builtin bytearray, builtin memoryview
# exercises: copy_base
# since: 3.9
a = bytearray(b"abcde")
m = memoryview(a)
m[1:] = m[:-1]
print(a)
m[:-2] = m[2:]
print(a)
