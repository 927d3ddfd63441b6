# _from_flags passes its request to the exporter.
# level: detail
# needs:
# exercises: memoryview__from_flags_impl
# since:
print(memoryview._from_flags(b"ab", 0).shape)
try:
    memoryview._from_flags(b"ab", 1)
except BufferError as e:
    print(e)
