# Bytes and bytearrays are parsed as ASCII text.
# level: language
# needs: exceptions, bytes, builtin ValueError, builtin bytearray, builtin int
# exercises: _PyLong_FromBytes
# since: 3.9
print(int(b" -12 "), int(bytearray(b"ff"), 16))
try:
    int(b"\xb2")
except ValueError:
    print("ValueError")
