# A shape arranges the items in rows.
# level: language
# needs:
# exercises: cast_to_ND
# since:
m = memoryview(b"abcdef").cast("B", (2, 3))
print(m.tolist(), len(m), m.ndim, m.strides, m.c_contiguous, m.f_contiguous)
