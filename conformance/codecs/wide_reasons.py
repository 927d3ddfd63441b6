# UTF-16 and UTF-32 errors name the byte order and the fault.
# level: detail
# needs: exceptions, bytes, builtin UnicodeDecodeError
# exercises: PyUnicode_DecodeUTF16Stateful
# since: 3.9
for data in b"a", b"\0\xdc", b"\0\xd8", b"\0\xd8a\0":
    try:
        data.decode("utf-16")
    except UnicodeDecodeError as e:
        print(e)
for data in b"a", b"\0\xd8\0\0", b"\0\0\x11\0":
    try:
        data.decode("utf-32")
    except UnicodeDecodeError as e:
        print(e)
