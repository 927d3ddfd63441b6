# %s shows bytes by their repr.
# level: language
# needs: bytes, builtin bytearray
# exercises: unicode_format_arg_format
# since: 3.9
print("%s %s" % (b"a", bytearray()))
