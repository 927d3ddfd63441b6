# %s shows bytes by their repr.
# level: language
# needs:
# exercises: unicode_format_arg_format
# since:
print("%s %s" % (b"a", bytearray()))
