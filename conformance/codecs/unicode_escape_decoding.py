# unicode_escape reads the escapes of a literal, and other bytes as Latin-1.
# level: language
# needs: bytes, builtin ascii
# exercises: _PyUnicode_DecodeUnicodeEscapeInternal2
# since: 3.9
print(ascii(b"\\a\\101\\x41\\u20ac\\U0001f600\\N{DIGIT ONE}\\\n\\'\xe9".decode("unicode_escape")))
