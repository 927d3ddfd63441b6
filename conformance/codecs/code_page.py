# A code page maps bytes through its table, which may have holes.
# level: language
# needs: exceptions, bytes, builtin UnicodeDecodeError, builtin ascii
# exercises: PyUnicode_DecodeCharmap
# since: 3.9
print(
    b"\x80\xe9".decode("cp1252"),
    "\u20ac".encode("cp1252"),
    ascii(b"\x81".decode("cp1252", "replace")),
)
try:
    b"\x81".decode("cp1252")
except UnicodeDecodeError:
    print("UnicodeDecodeError")
