# Bytes are ordered as unsigned values, and a prefix comes first.
# level: language
# needs: bytes
# exercises: bytes_richcompare
# since: 3.9
print(b"\x7f" < b"\x80", b"a" < b"a\0", b"b" > b"ab", b"a\0b" <= b"a\0a", b"" >= b"")
