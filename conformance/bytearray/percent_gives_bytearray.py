# % on a bytearray gives a bytearray.
# level: language
# needs: bytes, builtin bytearray
# exercises: bytearray_mod
# since: 3.9
print(bytearray(b"%d%b") % (1, b"a"))
