# Only tab, LF, CR and backslash have short escapes in a repr.
# level: language
# needs: builtin repr
# exercises: unicode_repr
# since: 3.9
print(repr("\t\n\r\\\a\b\f\v\0\x7f"))
