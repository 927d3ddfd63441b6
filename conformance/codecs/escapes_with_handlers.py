# A handler skips only the malformed part of an escape.
# level: language
# needs:
# exercises: _PyUnicode_DecodeUnicodeEscapeInternal2
# since:
print(
    b"a\\x4gb\\u12".decode("unicode_escape", "ignore"),
    ascii(b"\\u12z".decode("raw_unicode_escape", "replace")),
)
