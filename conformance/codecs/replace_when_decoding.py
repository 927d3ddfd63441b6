# The handler replace reads each bad ASCII byte as U+FFFD.
# level: language
# needs:
# exercises: PyUnicode_DecodeASCII
# since:
for c in b"\xc3\xa9a".decode("ascii", "replace"):
    print(ord(c))
