# `bytearray.extend` accepts a memoryview as its bytes.
# level: language
# needs: bytes, builtin bytearray, builtin memoryview
# exercises: bytearray_extend_impl
# since: 3.9
data = bytearray(b"abc")
print(data.extend(memoryview(b"de")))
print(data)
