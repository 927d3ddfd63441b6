# One-character strings below U+0100 exist once.
# level: detail
# needs: slices, builtin chr, builtin str
# exercises: get_latin1_char
# since: 3.9
s = "a\xff\u0100"
print(s[0] is chr(97), s[1] is chr(255), s[2] is chr(256), s[1:1] is str())
