# repr uses double quotes only to avoid escaping a single one.
# level: language
# needs:
# exercises: PyBytes_Repr
# since:
print(b"'", b'"', b"'\"")
