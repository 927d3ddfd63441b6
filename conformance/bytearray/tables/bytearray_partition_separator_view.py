# `bytearray.partition` accepts a memoryview as its separator.
# level: language
# needs: bytes, builtin bytearray, builtin memoryview
# exercises: bytearray_partition_impl
# since: 3.9
print(bytearray(b"a--b").partition(memoryview(b"--")))
