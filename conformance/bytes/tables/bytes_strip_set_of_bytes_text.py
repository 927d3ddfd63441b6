# `bytes.strip` raises TypeError for text as its set of bytes.
# level: language
# needs:
# exercises: bytes_strip_impl
# since:
try:
    print(b"cbabc".strip(b"bc".decode()))
except TypeError:
    print("TypeError")
