# Latin-1 maps every byte to the code point of its value.
# level: language
# needs: exceptions, builtin UnicodeEncodeError, builtin bytes, builtin chr, builtin map, builtin range
# exercises: PyUnicode_DecodeLatin1
# since: 3.9
print(
    bytes(range(256)).decode("latin-1") == "".join(map(chr, range(256))), "\xff".encode("latin-1")
)
try:
    "\u0100".encode("latin-1")
except UnicodeEncodeError:
    print("UnicodeEncodeError")
