# surrogateescape cannot carry a byte below 0x80.
# level: language
# needs:
# exercises: _PyCodec_SurrogateEscapeUnicodeDecodeError
# since:
print(ascii(b"\x81".decode("cp1252", "surrogateescape")))
try:
    b"a".decode("utf-16-le", "surrogateescape")
except UnicodeDecodeError:
    print("UnicodeDecodeError")
