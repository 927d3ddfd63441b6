# Without an encoding, str() of bytes is their repr.
# level: language
# needs: bytes, builtin bytearray, builtin str
# exercises: unicode_new_impl
# since: 3.9
print(str(b"a\xff"), str(bytearray(b"a")))
