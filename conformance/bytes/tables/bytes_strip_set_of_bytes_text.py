# `bytes.strip` raises TypeError for text as its set of bytes.
# level: language
# needs: exceptions, bytes, builtin TypeError
# exercises: bytes_strip_impl
# since: 3.9
try:
    print(b"cbabc".strip(b"bc".decode()))
except TypeError:
    print("TypeError")
