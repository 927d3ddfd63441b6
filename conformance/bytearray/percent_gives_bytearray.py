# % on a bytearray gives a bytearray.
# level: language
# needs:
# exercises: bytearray_mod
# since:
print(bytearray(b"%d%b") % (1, b"a"))
