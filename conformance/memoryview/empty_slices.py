# An empty slice has no bytes, and equals empty bytes.
# level: language
# needs:
# exercises: init_slice
# since:
m = memoryview(b"abc")[2:1]
print(len(m), m.tobytes(), m.tolist(), m == b"", m.shape)
