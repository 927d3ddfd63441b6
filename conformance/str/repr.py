# `repr` prefers single quotes, and escapes just what is not printable.
# level: language
# needs:
# exercises: unicode_repr
# since:
for text in "'", '"', "'\"", "\\\t\n\r\0\x7f", "\xa0é\xad", "€\u2028\ud800", "😀\U000e0001":
    print(ascii(repr(text)))
