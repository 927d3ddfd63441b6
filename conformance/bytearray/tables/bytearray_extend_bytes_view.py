# `bytearray.extend` accepts a memoryview as its bytes.
# level: language
# needs:
# exercises: bytearray_extend_impl
# since:
data = bytearray(b"abc")
print(data.extend(memoryview(b"de")))
print(data)
