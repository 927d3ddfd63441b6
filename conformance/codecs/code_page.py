# A code page maps bytes through its table, which may have holes.
# level: language
# needs:
# exercises: PyUnicode_DecodeCharmap
# since:
print(
    b"\x80\xe9".decode("cp1252"),
    "\u20ac".encode("cp1252"),
    ascii(b"\x81".decode("cp1252", "replace")),
)
try:
    b"\x81".decode("cp1252")
except UnicodeDecodeError:
    print("UnicodeDecodeError")
