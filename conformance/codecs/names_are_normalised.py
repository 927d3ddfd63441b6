# An encoding's name ignores case and punctuation, and has aliases.
# level: language
# needs:
# exercises: _Py_normalize_encoding
# since: 3.9
for name in "UTF_8", "utf8", "U8", "Latin 1", "ISO-8859-1", "l1":
    print("\xe9".encode(name))
