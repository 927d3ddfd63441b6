# A slice of a cast counts items, not bytes.
# level: language
# needs: bytes, slices, builtin memoryview
# exercises: init_slice
# since: 3.9
m = memoryview(b"aabbccdd").cast("H")[::-2]
print(m.tobytes(), m.strides, m.nbytes)
