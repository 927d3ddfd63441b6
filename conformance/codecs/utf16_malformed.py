# An odd byte or a lone surrogate is an error in UTF-16.
# level: language
# needs: exceptions, bytes, builtin UnicodeDecodeError
# exercises: utf16_decode
# since: 3.9
for data in b"\0a\0", b"\0a\xdc\0", b"\0a\xd8\0", b"\0a\xd8\0\0b":
    try:
        data.decode("utf-16-be")
    except UnicodeDecodeError as e:
        print(e.start, e.end)
