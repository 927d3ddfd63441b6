# A slice of a slice writes to the exporter.
# level: language
# needs: bytes, slices, builtin bytearray, builtin memoryview
# exercises: init_slice
# since: 3.9
a = bytearray(b"abcdef")
memoryview(a)[1:][::2][1] = 45
print(a)
