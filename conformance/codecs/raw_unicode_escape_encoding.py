# raw_unicode_escape escapes only what Latin-1 lacks.
# level: language
# needs:
# exercises: PyUnicode_AsRawUnicodeEscapeString
# since: 3.9
print("\\\n\xe9\u0100\U0001f600".encode("raw_unicode_escape"))
