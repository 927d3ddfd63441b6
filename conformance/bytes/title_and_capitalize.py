# Any byte but a letter starts a new word.
# level: language
# needs: bytes
# exercises: _Py_bytes_title
# since: 3.9
print(b"aB c'd\xe9e1f".title(), b"aB cD".capitalize(), b"".capitalize())
