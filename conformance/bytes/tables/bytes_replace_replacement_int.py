# `bytes.replace` raises TypeError for an int as its replacement.
# level: language
# needs:
# exercises: bytes_replace_impl
# since:
try:
    print(b"abc".replace(b"b", 98))
except TypeError:
    print("TypeError")
