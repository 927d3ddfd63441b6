# A view with gaps is refused where plain bytes are needed.
# level: detail
# needs:
# exercises: bytes_concat
# since:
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
