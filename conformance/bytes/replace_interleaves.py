# An empty pattern matches around every byte.
# level: language
# needs: bytes
# exercises: stringlib_replace_interleave
# since: 3.9
print(
    b"ab".replace(b"", b"--"),
    b"abc".replace(b"", b"-", 2),
    b"".replace(b"", b"x"),
    b"a".replace(b"", b""),
)
