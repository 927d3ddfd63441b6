# Only tab, LF, CR and backslash have short escapes in a repr.
# level: language
# needs:
# exercises: unicode_repr
# since:
print(repr("\t\n\r\\\a\b\f\v\0\x7f"))
