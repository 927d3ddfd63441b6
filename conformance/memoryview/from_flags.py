# _from_flags passes its request to the exporter.
# level: detail
# needs: exceptions, bytes, builtin BufferError, builtin memoryview
# exercises: memoryview__from_flags_impl
# since: 3.12
print(memoryview._from_flags(b"ab", 0).shape)
try:
    memoryview._from_flags(b"ab", 1)
except BufferError as e:
    print(e)
