# A handler skips only the malformed part of an escape.
# level: language
# needs: bytes, builtin ascii
# exercises: _PyUnicode_DecodeUnicodeEscapeInternal2
# since: 3.9
print(
    b"a\\x4gb\\u12".decode("unicode_escape", "ignore"),
    ascii(b"\\u12z".decode("raw_unicode_escape", "replace")),
)
