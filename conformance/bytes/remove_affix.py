# One copy of an affix is removed, given as any buffer.
# level: language
# needs: bytes, builtin bytearray
# exercises: bytes_removeprefix_impl
# since: 3.9
print(
    b"aab".removeprefix(bytearray(b"a")),
    b"abb".removesuffix(b"b"),
    b"ab".removesuffix(b""),
    b"a".removeprefix(b"ab"),
)
