# `bytes.rstrip` raises TypeError for text as its set of bytes.
# level: language
# needs: exceptions, bytes, builtin TypeError
# exercises: bytes_rstrip_impl
# since: 3.9
try:
    print(b"abcb".rstrip(b"bc".decode()))
except TypeError:
    print("TypeError")
