# UTF-32 has four bytes for each character, in either order.
# level: language
# needs: bytes
# exercises: PyUnicode_DecodeUTF32Stateful
# since: 3.9
print(
    "\U0001f600".encode("utf-32-be"),
    "a".encode("utf-32-le"),
    b"\0\0\xfe\xff\0\0\0a".decode("utf-32"),
    b"\xff\xfe\0\0b\0\0\0".decode("utf-32"),
)
