# `bytes.startswith` raises TypeError for text as its prefix.
# level: language
# needs:
# exercises: bytes_startswith_impl
# since:
try:
    print(b"abc".startswith(b"ab".decode()))
except TypeError:
    print("TypeError")
