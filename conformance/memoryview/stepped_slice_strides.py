# A step multiplies the stride.
# level: language
# needs:
# exercises: init_slice
# since:
m = memoryview(b"abcdef")[::-2]
print(m.shape, m.strides, m.nbytes, m.tobytes(), m.tolist(), m.hex())
