# UTF-8 errors have three reasons.
# level: detail
# needs: exceptions, bytes, builtin UnicodeDecodeError, builtin UnicodeEncodeError
# exercises: unicode_decode_utf8_impl
# since: 3.9
for data in b"\xff", b"\xc3", b"\xc3(", b"\xe0\x80", b"\xf0\x90\x80":
    try:
        data.decode()
    except UnicodeDecodeError as e:
        print(e)
try:
    "a\ud800\ud800".encode()
except UnicodeEncodeError as e:
    print(e)
