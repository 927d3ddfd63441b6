# `bytearray.partition` accepts a memoryview as its separator.
# level: language
# needs:
# exercises: bytearray_partition_impl
# since:
print(bytearray(b"a--b").partition(memoryview(b"--")))
