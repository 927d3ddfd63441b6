# A view with gaps is refused where plain bytes are needed.
# level: detail
# needs: exceptions, bytes, slices, builtin BufferError, builtin TypeError, builtin bytearray, builtin memoryview
# exercises: bytes_concat
# since: 3.9
m = memoryview(b"abcd")[::2]
try:
    b"".find(m)
except BufferError as e:
    print(e)
try:
    b"" + m
except TypeError as e:
    print(e)
try:
    b"".join([m])
except TypeError as e:
    print(e)
print(b"%b" % m, bytearray(b"ac") == m)
