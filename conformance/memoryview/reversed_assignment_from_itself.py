# A view assigned to its own reverse is copied through a temporary.
# level: detail
# needs: bytes, slices, builtin bytearray, builtin memoryview
# exercises: copy_base
# since: 3.9
a = bytearray(b"abcd")
m = memoryview(a)
m[::-1] = m
print(a)
