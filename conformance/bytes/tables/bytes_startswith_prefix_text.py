# `bytes.startswith` raises TypeError for text as its prefix.
# level: language
# needs: exceptions, bytes, builtin TypeError
# exercises: bytes_startswith_impl
# since: 3.9
try:
    print(b"abc".startswith(b"ab".decode()))
except TypeError:
    print("TypeError")
