# Bytes-like objects are parsed as text.
# level: language
# needs:
# exercises: PyFloat_FromString
# since:
print(float(b"1.5"), float(bytearray(b" 2 ")), float(memoryview(b"1234")[1:3]))
