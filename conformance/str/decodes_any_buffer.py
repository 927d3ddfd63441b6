# With an encoding, str() reads any bytes-like object.
# level: language
# needs:
# exercises: PyUnicode_FromEncodedObject
# since:
print(str(memoryview(b"abc")[1:], "ascii"), str(bytearray(b"\xe9"), "latin-1"))
