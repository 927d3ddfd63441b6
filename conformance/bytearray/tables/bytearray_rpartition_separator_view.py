# `bytearray.rpartition` accepts a memoryview as its separator.
# level: language
# needs:
# exercises: bytearray_rpartition_impl
# since:
print(bytearray(b"a---b").rpartition(memoryview(b"--")))
