# A slice of a cast counts items, not bytes.
# level: language
# needs:
# exercises: init_slice
# since:
m = memoryview(b"aabbccdd").cast("H")[::-2]
print(m.tobytes(), m.strides, m.nbytes)
