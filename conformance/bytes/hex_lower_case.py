# hex gives two lower-case digits for each byte.
# level: language
# needs: bytes
# exercises: _Py_strhex_impl
# since: 3.9
print([b"\0\xab\x1f".hex(), b"".hex(), b"".hex(":")])
