# The middle of a partition is the separator as it was given.
# level: detail
# needs:
# exercises: bytes_partition_impl
# since:
print(b"a-b".partition(bytearray(b"-")), type(b"a-b".rpartition(memoryview(b"-"))[1]))
