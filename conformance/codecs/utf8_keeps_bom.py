# UTF-8 keeps a byte order mark, and utf-8-sig drops or adds one.
# level: language
# needs: bytes, builtin len
# exercises: unicode_decode_utf8
# since: 3.9
print(
    len(b"\xef\xbb\xbfa".decode()),
    len(b"\xef\xbb\xbfa".decode("utf-8-sig")),
    "a".encode("utf-8-sig"),
)
