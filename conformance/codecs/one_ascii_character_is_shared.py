# Encoding one ASCII character as UTF-8 gives the shared bytes object.
# level: detail
# needs: bytes, slices, builtin chr
# exercises: unicode_encode_utf8
# since: 3.9
print(chr(97).encode() is b"abc"[:1], chr(97).encode("utf-8", "replace") is b"abc"[:1])
