# A string hashes as the bytes of its narrowest storage.
# level: detail
# needs: bytes, builtin hash
# exercises: unicode_hash
# since: 3.9
print(
    hash(""),
    hash("abc") == hash(b"abc"),
    hash("\xe9") == hash(b"\xe9"),
    hash("\u20ac") == hash(b"\xac\x20"),
    hash("\U0001f600") == hash(b"\0\xf6\1\0"),
)
