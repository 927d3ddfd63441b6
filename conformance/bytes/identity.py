# Exact `bytes` come back unchanged where a `bytearray` is copied.
# level: detail
# needs: comprehensions, bytes, slices, builtin bytearray, builtin bytes
# exercises: bytes_subscript
# since: 3.9
for data in bytes([97, 98]), bytearray(b"ab"):
    results = data[:], data * 1, data + b"", data.strip(), data.replace(b"x", b"y"), data.center(1), data.translate(None), data.split()[0], data.partition(b"x")[0], data.lower()
    print([result is data for result in results])
