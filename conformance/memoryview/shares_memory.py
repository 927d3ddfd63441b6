# A view and its exporter see each other's changes.
# level: language
# needs: bytes, builtin bytearray, builtin memoryview
# exercises: memory_ass_sub
# since: 3.9
a = bytearray(b"ab")
m = memoryview(a)
m[0] = 88
a[1] = 89
print(a, m.tobytes())
