# hex takes a separator as it does for bytes.
# level: language
# needs: bytes, slices, builtin memoryview
# exercises: memoryview_hex_impl
# since: 3.9
print(memoryview(b"\1\2\3").hex(":", 2), memoryview(b"\1\2\3")[::-1].hex("-"))
