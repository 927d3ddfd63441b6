# `bytes.rstrip` raises TypeError for text as its set of bytes.
# level: language
# needs:
# exercises: bytes_rstrip_impl
# since:
try:
    print(b"abcb".rstrip(b"bc".decode()))
except TypeError:
    print("TypeError")
