# Only isascii holds for empty bytes.
# level: language
# needs: bytes
# exercises: _Py_bytes_isascii
# since: 3.9
b = b""
print(
    b.isalpha(),
    b.isalnum(),
    b.isdigit(),
    b.isspace(),
    b.islower(),
    b.isupper(),
    b.istitle(),
    b.isascii(),
)
