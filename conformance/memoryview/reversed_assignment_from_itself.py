# A view assigned to its own reverse is copied through a temporary.
# level: detail
# needs:
# exercises: copy_base
# since:
a = bytearray(b"abcd")
m = memoryview(a)
m[::-1] = m
print(a)
