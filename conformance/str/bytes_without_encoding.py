# Without an encoding, str() of bytes is their repr.
# level: language
# needs:
# exercises: unicode_new_impl
# since:
print(str(b"a\xff"), str(bytearray(b"a")))
