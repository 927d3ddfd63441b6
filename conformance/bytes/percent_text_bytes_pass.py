# High bytes and NULs in a format are copied.
# level: language
# needs:
# exercises: _PyBytes_FormatEx
# since:
print(b"\xff\0%b\x80" % b"\0\xfe")
