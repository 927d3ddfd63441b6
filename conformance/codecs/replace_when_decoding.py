# The handler replace reads each bad ASCII byte as U+FFFD.
# level: language
# needs:
# exercises: PyUnicode_DecodeASCII
# since:
print(ascii(b"\xc3\xa9a".decode("ascii", "replace")))
