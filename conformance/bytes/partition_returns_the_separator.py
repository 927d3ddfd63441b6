# The middle of a partition is the buffer's exporter.
# level: detail
# needs:
# exercises: bytes_partition_impl
# since:
print(b"a-b".partition(bytearray(b"-")), type(b"a-b".rpartition(memoryview(b"-"))[1]))
