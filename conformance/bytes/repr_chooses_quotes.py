# repr uses double quotes only to avoid escaping a single one.
# level: language
# needs: bytes
# exercises: PyBytes_Repr
# since: 3.9
print(b"'", b'"', b"'\"")
