# A slice of a slice writes to the exporter.
# level: language
# needs:
# exercises: init_slice
# since:
a = bytearray(b"abcdef")
memoryview(a)[1:][::2][1] = 45
print(a)
