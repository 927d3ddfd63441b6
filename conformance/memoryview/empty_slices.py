# An empty slice has no bytes, and equals empty bytes.
# level: language
# needs: bytes, slices, builtin len, builtin memoryview
# exercises: init_slice
# since: 3.9
m = memoryview(b"abc")[2:1]
print(len(m), m.tobytes(), m.tolist(), m == b"", m.shape)
