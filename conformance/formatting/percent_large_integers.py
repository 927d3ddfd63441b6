# Large ints take flags as small ones do.
# level: language
# needs: big-ints
# exercises: _PyUnicode_FormatLong
# since: 3.9
print("%#X %+.25d %#o" % (-(2**70), 2**70, 2**64))
