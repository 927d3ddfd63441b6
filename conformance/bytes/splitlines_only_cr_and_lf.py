# Only CR and LF end a line of bytes.
# level: language
# needs: bytes
# exercises: bytes_splitlines_impl
# since: 3.9
print(b"a\r\nb\rc\n\nd\ve\ff\x1cg\x85".splitlines(), b"a\r\n\r".splitlines(True))
