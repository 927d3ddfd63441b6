# The handler replace reads each bad ASCII byte as U+FFFD.
# level: language
# needs: bytes, builtin ord
# exercises: PyUnicode_DecodeASCII
# since: 3.9
for c in b"\xc3\xa9a".decode("ascii", "replace"):
    print(ord(c))
