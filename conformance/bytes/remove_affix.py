# One copy of an affix is removed, given as any buffer.
# level: language
# needs:
# exercises: bytes_removeprefix_impl
# since:
print(
    b"aab".removeprefix(bytearray(b"a")),
    b"abb".removesuffix(b"b"),
    b"ab".removesuffix(b""),
    b"a".removeprefix(b"ab"),
)
