# The handler ignore drops what it cannot convert.
# level: language
# needs: bytes
# exercises: _PyCodec_IgnoreError
# since: 3.9
print(
    "a\u20acb".encode("latin-1", "ignore"),
    b"a\xffb".decode("ascii", "ignore"),
    "a\ud800".encode("utf-8", "ignore"),
)
