# repr escapes all but printable ASCII.
# level: language
# needs: bytes, builtin repr
# exercises: PyBytes_Repr
# since: 3.9
print(repr(b"\0\t\n\r\x1f ~\x7f\x80\\"))
