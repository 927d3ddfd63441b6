# unicode_escape escapes all but printable ASCII, and leaves quotes.
# level: language
# needs:
# exercises: PyUnicode_AsUnicodeEscapeString
# since: 3.9
print("'\\\n\0\x7f\xe9\u20ac\U0001f600".encode("unicode_escape").decode())
