# A shape arranges the items in rows.
# level: language
# needs: bytes, builtin len, builtin memoryview
# exercises: cast_to_ND
# since: 3.9
m = memoryview(b"abcdef").cast("B", (2, 3))
print(m.tolist(), len(m), m.ndim, m.strides, m.c_contiguous, m.f_contiguous)
