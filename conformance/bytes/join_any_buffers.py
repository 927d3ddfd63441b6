# join takes any buffers, and gives the separator's type.
# level: language
# needs: bytes, builtin bytearray, builtin memoryview
# exercises: bytes_join
# since: 3.9
print(
    b"-".join([b"a", bytearray(b"b"), memoryview(b"c")]),
    bytearray(b"-").join([b"a"]),
    b"-".join([]),
    b"".join([bytearray(b"a")]),
)
