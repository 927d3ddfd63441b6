# High bytes and NULs in a format are copied.
# level: language
# needs: bytes
# exercises: _PyBytes_FormatEx
# since: 3.9
print(b"\xff\0%b\x80" % b"\0\xfe")
