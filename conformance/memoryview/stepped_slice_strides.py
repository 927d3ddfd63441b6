# A step multiplies the stride.
# level: language
# needs: bytes, slices, builtin memoryview
# exercises: init_slice
# since: 3.9
m = memoryview(b"abcdef")[::-2]
print(m.shape, m.strides, m.nbytes, m.tobytes(), m.tolist(), m.hex())
