# surrogateescape cannot carry a byte below 0x80.
# level: language
# needs: exceptions, bytes, builtin UnicodeDecodeError, builtin ascii
# exercises: _PyCodec_SurrogateEscapeUnicodeDecodeError
# since: 3.9
print(ascii(b"\x81".decode("cp1252", "surrogateescape")))
try:
    b"a".decode("utf-16-le", "surrogateescape")
except UnicodeDecodeError:
    print("UnicodeDecodeError")
