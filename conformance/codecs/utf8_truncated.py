# A cut sequence is one error, which covers its bytes.
# level: language
# needs: exceptions, bytes, builtin UnicodeDecodeError
# exercises: unicode_decode_utf8_impl
# since: 3.9
try:
    b"a\xf0\x9f\x98".decode()
except UnicodeDecodeError as e:
    print(e.start, e.end)
