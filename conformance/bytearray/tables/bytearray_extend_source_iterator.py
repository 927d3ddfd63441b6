# `bytearray.extend` accepts an iterator as its source.
# level: language
# needs:
# exercises: bytearray_extend_impl
# since:
data = bytearray(b"abc")
print(data.extend(iter([100, 101])))
print(data)
