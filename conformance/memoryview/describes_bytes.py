# A view of bytes is one row of unsigned bytes.
# level: language
# needs:
# exercises: init_shared_values
# since:
m = memoryview(b"abc")
print(m.format, m.itemsize, m.ndim, m.shape, m.strides, m.nbytes, m.readonly, m.suboffsets)
