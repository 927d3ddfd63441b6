# A longer form than needed is an error.
# level: language
# needs: exceptions, bytes, builtin UnicodeDecodeError
# exercises: utf8_decode
# since: 3.9
for data in b"\xc0\x80", b"\xc1\xbf", b"\xe0\x9f\xbf", b"\xf0\x8f\xbf\xbf":
    try:
        data.decode()
    except UnicodeDecodeError:
        print("UnicodeDecodeError")
