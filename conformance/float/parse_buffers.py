# Bytes-like objects are parsed as text.
# level: language
# needs: bytes, slices, builtin bytearray, builtin float, builtin memoryview
# exercises: PyFloat_FromString
# since: 3.9
print(float(b"1.5"), float(bytearray(b" 2 ")), float(memoryview(b"1234")[1:3]))
