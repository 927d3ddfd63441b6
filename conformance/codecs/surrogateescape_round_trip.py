# surrogateescape carries bad bytes through text.
# level: language
# needs: bytes, builtin ascii
# exercises: PyCodec_SurrogateEscapeErrors
# since: 3.9
s = b"a\xff\xe2\x82".decode("utf-8", "surrogateescape")
print(ascii(s), s.encode("utf-8", "surrogateescape"), s.encode("ascii", "surrogateescape"))
