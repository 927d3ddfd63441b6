# A method that changes nothing still returns a new bytearray.
# level: language
# needs: bytes, builtin bytearray
# exercises: return_self
# since: 3.9
a = bytearray(b"A")
for r in (
    a.strip(),
    a.upper(),
    a.center(0),
    a.replace(b"x", b"y"),
    a.zfill(0),
    a.removeprefix(b"x"),
    a.translate(None),
    a.split()[0],
):
    print(r is a)
