# Only CR and LF end a line of bytes.
# level: language
# needs:
# exercises: bytes_splitlines_impl
# since:
print(b"a\r\nb\rc\n\nd\ve\ff\x1cg\x85".splitlines(), b"a\r\n\r".splitlines(True))
