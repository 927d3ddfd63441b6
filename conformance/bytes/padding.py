# Padding places the odd byte as it does for text.
# level: language
# needs: bytes, builtin bytearray
# exercises: stringlib_center_impl
# since: 3.9
print(
    b"ab".center(5, b"*"),
    b"a".center(4, bytearray(b"*")),
    b"a".ljust(2),
    b"a".rjust(3, b"\0"),
    b"abc".ljust(1),
)
