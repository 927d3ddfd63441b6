# A cast regroups the same bytes.
# level: language
# needs: bytes, builtin len, builtin memoryview
# exercises: cast_to_1D
# since: 3.9
m = memoryview(b"\1\1\2\2").cast("H")
print(m.tolist(), len(m), m.itemsize, m.nbytes, m.strides, m.cast("B").tolist())
