# `bytearray.rpartition` accepts a memoryview as its separator.
# level: language
# needs: bytes, builtin bytearray, builtin memoryview
# exercises: bytearray_rpartition_impl
# since: 3.9
print(bytearray(b"a---b").rpartition(memoryview(b"--")))
