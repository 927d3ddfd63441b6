# # adds a prefix after the sign, in the conversion's case.
# level: language
# needs:
# exercises: _PyUnicode_FormatLong
# since: 3.9
print("%#x %#X %#o %#x %#d" % (255, -255, 8, 0, 9))
