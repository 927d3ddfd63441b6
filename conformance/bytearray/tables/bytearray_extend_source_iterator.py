# `bytearray.extend` accepts an iterator as its source.
# level: language
# needs: bytes, builtin bytearray, builtin iter
# exercises: bytearray_extend_impl
# since: 3.9
data = bytearray(b"abc")
print(data.extend(iter([100, 101])))
print(data)
