# The middle of a partition is the separator as it was given.
# level: detail
# needs: bytes, builtin bytearray, builtin memoryview, builtin type
# exercises: bytes_partition_impl
# since: 3.9
print(b"a-b".partition(bytearray(b"-")), type(b"a-b".rpartition(memoryview(b"-"))[1]))
