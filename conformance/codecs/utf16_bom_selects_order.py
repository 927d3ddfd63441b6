# The first byte order mark chooses the order, and is dropped.
# level: language
# needs: bytes, builtin len
# exercises: PyUnicode_DecodeUTF16Stateful
# since: 3.9
print(
    b"\xff\xfea\0".decode("utf-16"),
    b"\xfe\xff\0a".decode("utf-16"),
    len(b"\xff\xfe\xff\xfe".decode("utf-16")),
)
