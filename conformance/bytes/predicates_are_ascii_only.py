# High bytes are in no class.
# level: language
# needs: bytes
# exercises: _Py_bytes_isalpha
# since: 3.9
print(b"\xe9".isalpha(), b"\xb2".isdigit(), b"\xa0".isspace(), b"\xe9".isalnum(), b"\x80".isascii())
print(b"aZ".isalpha(), b"09".isdigit(), b" \v".isspace(), b"a1".isalnum(), b"\x7f".isascii())
