# Latin-1 maps every byte to the code point of its value.
# level: language
# needs:
# exercises: PyUnicode_DecodeLatin1
# since:
print(
    bytes(range(256)).decode("latin-1") == "".join(map(chr, range(256))), "\xff".encode("latin-1")
)
try:
    "\u0100".encode("latin-1")
except UnicodeEncodeError:
    print("UnicodeEncodeError")
