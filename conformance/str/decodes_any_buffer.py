# With an encoding, str() reads any bytes-like object.
# level: language
# needs: bytes, slices, builtin bytearray, builtin memoryview, builtin str
# exercises: PyUnicode_FromEncodedObject
# since: 3.9
print(str(memoryview(b"abc")[1:], "ascii"), str(bytearray(b"\xe9"), "latin-1"))
