# Bytes and bytearrays are parsed as ASCII text.
# level: language
# needs:
# exercises: _PyLong_FromBytes
# since:
print(int(b" -12 "), int(bytearray(b"ff"), 16))
try:
    int(b"\xb2")
except ValueError:
    print("ValueError")
