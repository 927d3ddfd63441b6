# The escape codecs keep surrogates apart.
# level: language
# needs: builtin len
# exercises: PyUnicode_AsUnicodeEscapeString
# since: 3.9
data = "\ud83d\ude00".encode("unicode_escape")
print(data, len(data.decode("unicode_escape")), len(data.decode("raw_unicode_escape")))
