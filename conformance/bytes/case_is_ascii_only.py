# Only ASCII letters change case.
# level: language
# needs: bytes
# exercises: _Py_bytes_upper
# since: 3.9
b = b"aZ\xe9\xc9@[`{"
print(b.upper(), b.lower(), b.swapcase())
