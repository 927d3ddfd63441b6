# Only ASCII letters change case.
# level: language
# needs:
# exercises: _Py_bytes_upper
# since:
b = b"aZ\xe9\xc9@[`{"
print(b.upper(), b.lower(), b.swapcase())
