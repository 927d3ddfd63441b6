# Large ints take flags as small ones do.
# level: language
# needs:
# exercises: _PyUnicode_FormatLong
# since:
print("%#X %+.25d %#o" % (-(2**70), 2**70, 2**64))
