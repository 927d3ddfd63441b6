# hex gives two lower-case digits for each byte.
# level: language
# needs:
# exercises: _Py_strhex_impl
# since:
print([b"\0\xab\x1f".hex(), b"".hex(), b"".hex(":")])
