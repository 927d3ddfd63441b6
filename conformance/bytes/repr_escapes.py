# repr escapes all but printable ASCII.
# level: language
# needs:
# exercises: PyBytes_Repr
# since:
print(repr(b"\0\t\n\r\x1f ~\x7f\x80\\"))
