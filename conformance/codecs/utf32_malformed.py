# UTF-32 refuses cut units, surrogates and values beyond Unicode.
# level: language
# needs: exceptions, bytes, builtin UnicodeDecodeError
# exercises: PyUnicode_DecodeUTF32Stateful
# since: 3.9
for data in b"\0\0\0", b"\0\0\xd8\0", b"\0\x11\0\0":
    try:
        data.decode("utf-32-be")
    except UnicodeDecodeError as e:
        print(e.start, e.end)
