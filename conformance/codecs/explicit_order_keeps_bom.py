# With the order in the name, a mark is an ordinary character.
# level: language
# needs: bytes, builtin ascii
# exercises: PyUnicode_DecodeUTF16Stateful
# since: 3.9
print(
    ascii(b"\xff\xfe".decode("utf-16-le")),
    ascii(b"\xff\xfe".decode("utf-16-be")),
    ascii(b"\0\0\xfe\xff".decode("utf-32-be")),
)
