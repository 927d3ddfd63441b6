# Bytes are cut and padded as text is.
# level: language
# needs: bytes
# exercises: _PyBytes_FormatEx
# since: 3.9
print(b"[%4b][%-4b][%.1b][%*.*b][%04b]" % (b"ab", b"ab", b"ab", -3, 1, b"ab", b"a"))
