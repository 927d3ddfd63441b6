# A cut or impossible escape is an error.
# level: language
# needs:
# exercises: _PyUnicode_DecodeUnicodeEscapeInternal2
# since:
for data in b"\\", b"\\x4", b"\\u12g4", b"\\U00110000", b"\\N{no such}", b"\\N":
    try:
        data.decode("unicode_escape")
    except UnicodeDecodeError:
        print("UnicodeDecodeError")
