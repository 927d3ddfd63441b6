# `repr` prefers single quotes, and escapes just what is not printable.
# level: language
# needs: builtin ascii, builtin repr
# exercises: unicode_repr
# since: 3.9
for text in "'", '"', "'\"", "\\\t\n\r\0\x7f", "\xa0é\xad", "€\u2028\ud800", "😀\U000e0001":
    print(ascii(repr(text)))
