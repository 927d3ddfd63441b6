# Deletion looks at the bytes before they are mapped.
# level: language
# needs: keyword-arguments, bytes, builtin bytes
# exercises: bytes_translate_impl
# since: 3.9
t = bytes.maketrans(b"ab", b"bc")
print(b"abc".translate(t), b"abc".translate(t, b"b"), b"abc".translate(None, delete=b"ac"))
