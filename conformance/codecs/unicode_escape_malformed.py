# A cut or impossible escape is an error.
# level: language
# needs: exceptions, bytes, builtin UnicodeDecodeError
# exercises: _PyUnicode_DecodeUnicodeEscapeInternal2
# since: 3.9
for data in b"\\", b"\\x4", b"\\u12g4", b"\\U00110000", b"\\N{no such}", b"\\N":
    try:
        data.decode("unicode_escape")
    except UnicodeDecodeError:
        print("UnicodeDecodeError")
