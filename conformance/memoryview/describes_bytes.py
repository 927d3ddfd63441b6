# A view of bytes is one row of unsigned bytes.
# level: language
# needs: bytes, builtin memoryview
# exercises: init_shared_values
# since: 3.9
m = memoryview(b"abc")
print(m.format, m.itemsize, m.ndim, m.shape, m.strides, m.nbytes, m.readonly, m.suboffsets)
