# `bytes.replace` raises TypeError for text as its replacement.
# level: language
# needs:
# exercises: bytes_replace_impl
# since:
try:
    print(b"abc".replace(b"b", b"--".decode()))
except TypeError:
    print("TypeError")
