# Only isascii holds for empty bytes.
# level: language
# needs:
# exercises: _Py_bytes_isascii
# since:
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
