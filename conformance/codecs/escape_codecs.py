# The escape codecs read the backslashes of literals, and say which is malformed.
# level: detail
# needs: exceptions, bytes, builtin UnicodeDecodeError, builtin ascii
# exercises: _PyUnicode_DecodeUnicodeEscapeInternal2
# since: 3.9
text = "\t\\'\xe9\u20ac\U0001f600"
print(text.encode("unicode_escape"), text.encode("raw_unicode_escape"))
for data in [b"\\101\\\n\\x41", b"\\", b"\\x4g", b"\\u12", b"\\U00110000", b"\\\\u0041"]:
    for encoding in ["unicode_escape", "raw_unicode_escape"]:
        try:
            print(ascii(data.decode(encoding)))
        except UnicodeDecodeError as error:
            print(error)
